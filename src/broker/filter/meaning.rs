//! Turns a syntax tree into a condition, refusing whatever is not a question about an attribute.

use super::Condition;
use super::error::{FilterError, Span};
use super::syntax::{Expression, Form, Operand, Step};
use super::tokens::{Atom, Operator};

const ATTRIBUTES: Atom = Atom::Word("attributes");
const BAD_KEY: &str = "Invalid attribute key";

pub fn condition(expression: Expression) -> Result<Condition, FilterError> {
    let each = |parts: Vec<_>| parts.into_iter().map(condition).collect::<Result<_, _>>();
    match expression {
        Expression::And(parts) => each(parts).map(Condition::All),
        Expression::Or(parts) => each(parts).map(Condition::Any),
        Expression::Not(inner) => condition(*inner).map(negation),
        Expression::SideBySide(span) => Err(FilterError::meaningless(
            "Implicit conjunctions are not permitted. Please use the AND operator explicitly.",
            span,
        )),
        Expression::Comparison(left, operator, right) => match operator {
            Operator::Has => presence(&left, &right),
            Operator::Equal => equality(&left, &right),
            Operator::NotEqual => equality(&left, &right).map(negation),
            Operator::Ordering => Err(FilterError::meaningless("Invalid operator", left.span.through(right.span))),
        },
        Expression::Lone(Operand { form: Form::Call(name, arguments), span }) => call(name, &arguments, span),
        Expression::Lone(Operand { span, .. }) => {
            Err(FilterError::meaningless("Expected either a function call or an expression with an operator", span))
        }
    }
}

fn negation(inner: Condition) -> Condition {
    Condition::Not(Box::new(inner))
}

fn presence(left: &Operand, right: &Operand) -> Result<Condition, FilterError> {
    match (path(left), path(right)) {
        ([(ATTRIBUTES, _)], [name]) => Ok(Condition::Present { key: key(name)? }),
        ([(ATTRIBUTES, _)], _) => Err(FilterError::meaningless(BAD_KEY, right.span)),
        ([(Atom::Word(object), span)], _) => Err(undefined_object(object, *span)),
        _ => Err(FilterError::meaningless("Invalid identifier. Did you mean attributes?", left.span)),
    }
}

fn equality(left: &Operand, right: &Operand) -> Result<Condition, FilterError> {
    Ok(Condition::Equals {
        key: lookup(left, "Invalid left-hand side operand, should be an attribute lookup")?,
        value: literal(right, "Invalid right-hand side operand, expected string literal")?,
    })
}

fn call(name: &str, arguments: &[Operand], span: Span) -> Result<Condition, FilterError> {
    if name != "hasPrefix" {
        let name_span = Span { end: span.start + name.len(), ..span };
        return Err(FilterError::meaningless(
            format!("Undefined function '{name}'. Did you mean hasPrefix?"),
            name_span,
        ));
    }
    let [attribute, prefix] = arguments else {
        let count = arguments.len();
        let unit = if count == 1 { "arg" } else { "args" };
        let why = format!("hasPrefix function expects 2 arguments, but was called with {count} {unit}");
        return Err(FilterError::meaningless(why, span));
    };
    Ok(Condition::HasPrefix {
        key: lookup(attribute, "Invalid 1st argument passed to hasPrefix function, should be an attribute lookup")?,
        prefix: literal(prefix, "Invalid 2nd argument passed to hasPrefix function, expected string literal")?,
    })
}

/// The key in `attributes.KEY`.
fn lookup(operand: &Operand, otherwise: &str) -> Result<String, FilterError> {
    match path(operand) {
        [(ATTRIBUTES, _), name] => key(name),
        [(ATTRIBUTES, _), _, (_, span), ..] => {
            Err(FilterError::meaningless("Attempted to access member of a string value", *span))
        }
        [(Atom::Word(object), span), _, ..] => Err(undefined_object(object, *span)),
        _ => Err(FilterError::meaningless(otherwise, operand.span)),
    }
}

fn literal(operand: &Operand, otherwise: &str) -> Result<Vec<u8>, FilterError> {
    match path(operand) {
        [(Atom::String(bytes), _)] => Ok(bytes.clone()),
        _ => Err(FilterError::meaningless(otherwise, operand.span)),
    }
}

fn key((name, span): &Step) -> Result<String, FilterError> {
    let text = match name {
        Atom::Word(word) => Some(*word),
        Atom::String(bytes) => str::from_utf8(bytes).ok(),
        Atom::SingleQuoted => None,
    };
    text.map(str::to_owned).ok_or_else(|| FilterError::meaningless(BAD_KEY, *span))
}

/// Empty for a function call.
fn path<'o, 'a>(operand: &'o Operand<'a>) -> &'o [Step<'a>] {
    match &operand.form {
        Form::Path(atoms) => atoms,
        Form::Call(..) => &[],
    }
}

fn undefined_object(object: &str, span: Span) -> FilterError {
    FilterError::meaningless(format!("Undefined object '{object}'. Did you mean attributes?"), span)
}
