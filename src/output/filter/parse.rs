//! The syntax of `--filter`. Terms side by side bind loosest; `AND` and `OR` may not meet without parentheses.

use super::Filter;
use super::compare::Test;
use crate::output::error::Result;
use crate::output::format::Projection;
use crate::output::key::{Key, Step};
use crate::output::scan::Scanner;
use crate::output::transform::Transform;

const KEYWORDS: [&str; 3] = ["AND", "OR", "NOT"];
const OPERATOR_CHARS: &str = ":=!<>~";

impl Filter {
    /// All of the scanner's text. The labels and aliases of `scope` may stand for keys.
    pub fn scan(mut scanner: Scanner, scope: &Projection) -> Result<Self> {
        let filter = group(&mut scanner, scope)?;
        if scanner.is_done() { Ok(filter) } else { Err(scanner.error("Unexpected tokens in expression")) }
    }
}

/// Everything up to a closing parenthesis or the end.
fn group(scanner: &mut Scanner, scope: &Projection) -> Result<Filter> {
    let mut parts = Vec::new();
    let mut connective = None;
    scanner.skip_space();
    while scanner.peek().is_some_and(|next| next != ')') {
        let mut chain = vec![negatable(scanner, scope)?];
        while let Some(keyword) = ["AND", "OR"].into_iter().find(|keyword| scanner.eat_keyword(keyword)) {
            if *connective.get_or_insert(keyword) != keyword {
                return Err(scanner.error("Parenthesis grouping is required when AND and OR are combined"));
            }
            chain.push(negatable(scanner, scope)?);
        }
        parts.push(if connective == Some("OR") { Filter::Any(chain) } else { Filter::All(chain) });
    }
    Ok(Filter::All(parts))
}

fn negatable(scanner: &mut Scanner, scope: &Projection) -> Result<Filter> {
    let negated = scanner.eat_keyword("NOT");
    scanner.skip_space();
    let (filter, minus) = if scanner.eat('(') {
        let inner = scanner.nested(|scanner| group(scanner, scope))?;
        scanner.expect(')', "filter expression")?;
        (inner, false)
    } else {
        let minus = scanner.eat('-');
        (term(scanner, scope)?, minus)
    };
    Ok(if negated == minus { filter } else { Filter::Not(Box::new(filter)) })
}

fn term(scanner: &mut Scanner, scope: &Projection) -> Result<Filter> {
    let start = *scanner;
    let (key, callee) = match Key::scan(scanner) {
        Ok(scanned) => scanned,
        Err(not_a_key) => {
            *scanner = start;
            let word = scanner.word(":=!<>~()")?.ok_or_else(|| start.error("Term expected"))?;
            return if operator(scanner).is_some() { Err(not_a_key) } else { Ok(Filter::Word(word.to_lowercase())) };
        }
    };
    if start.is_done() || matches!(key.0.first(), Some(Step::Name(name)) if KEYWORDS.contains(&name.as_str())) {
        return Err(start.error("Term expected"));
    }
    let (key, _) = scope.expand_alias(key);
    let transform = callee.map(|callee| Transform::scan(scanner, callee, scope)).transpose()?;
    match (operator(scanner), transform) {
        (Some(operator), transform) => {
            let at = *scanner;
            let test = Test::new(&operator, operands(scanner, &operator)?, at.pattern_share)?;
            Ok(Filter::Term { key, transform, test: test.ok_or_else(|| at.error("Malformed operator"))? })
        }
        (None, None) => Ok(Filter::Word(key.to_string().to_lowercase())),
        (None, Some(transform)) if key.0.is_empty() => Ok(Filter::Call(transform)),
        (None, Some(_)) => Err(scanner.error("Operator expected")),
    }
}

fn operator(scanner: &mut Scanner) -> Option<String> {
    scanner.skip_space();
    let first = scanner.eat_any(OPERATOR_CHARS)?;
    Some(std::iter::once(first).chain(scanner.eat_any(OPERATOR_CHARS)).collect())
}

fn operands(scanner: &mut Scanner, operator: &str) -> Result<Vec<String>> {
    if KEYWORDS.iter().any(|keyword| scanner.eat_keyword(keyword)) {
        return Err(scanner.error("Logical operator not expected"));
    }
    if matches!(operator, ":" | "=") && scanner.eat('(') {
        let mut operands = scanner.arguments(" \t\n,")?;
        operands.retain(|operand| !KEYWORDS.contains(&operand.as_str()));
        return Ok(operands);
    }
    Ok(vec![scanner.word("()")?.ok_or_else(|| scanner.error("Term operand expected"))?])
}
