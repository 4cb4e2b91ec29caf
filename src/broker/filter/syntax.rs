//! The syntax tree of a filter, and its parser.
//!
//! ```text
//! filter   = sequence { "AND" sequence } | sequence { "OR" sequence }
//! sequence = term { term }
//! term     = [ "NOT" | "-" ] ( "(" filter ")" | operand [ operator operand ] )
//! operand  = atom { "." atom } | word "(" [ operand { "," operand } ] ")"
//! ```

use super::error::{FilterError, Span};
use super::tokens::{Atom, Kind, Operator, Token};

pub enum Expression<'a> {
    And(Vec<Self>),
    Or(Vec<Self>),
    Not(Box<Self>),
    /// Terms with no operator between them.
    SideBySide(Span),
    Comparison(Operand<'a>, Operator, Operand<'a>),
    Lone(Operand<'a>),
}

pub struct Operand<'a> {
    pub form: Form<'a>,
    pub span: Span,
}

pub enum Form<'a> {
    /// One atom, or several joined by dots.
    Path(Vec<Step<'a>>),
    Call(&'a str, Vec<Operand<'a>>),
}

pub type Step<'a> = (Atom<'a>, Span);

pub fn parse<'a>(tokens: &[Token<'a>]) -> Result<Expression<'a>, FilterError> {
    let mut parser = Parser { tokens, next: 0 };
    let filter = parser.filter()?;
    if parser.peek().is_some() { Err(parser.unexpected()) } else { Ok(filter) }
}

struct Parser<'t, 'a> {
    tokens: &'t [Token<'a>],
    next: usize,
}

impl<'t, 'a> Parser<'t, 'a> {
    fn filter(&mut self) -> Result<Expression<'a>, FilterError> {
        let first = self.sequence()?;
        let (joiner, join): (_, fn(_) -> _) = match self.peek_kind() {
            Some(Kind::And) => (Kind::And, Expression::And),
            Some(Kind::Or) => (Kind::Or, Expression::Or),
            _ => return Ok(first),
        };
        let mut parts = vec![first];
        while self.at_space() && self.take_keyword(&joiner)? {
            parts.push(self.sequence()?);
        }
        Ok(join(parts))
    }

    fn sequence(&mut self) -> Result<Expression<'a>, FilterError> {
        let first = self.next;
        let mut sequence = self.term()?;
        while self.at_space() && matches!(self.peek_kind(), Some(Kind::Atom(_) | Kind::Not | Kind::Minus | Kind::Open))
        {
            self.term()?;
            sequence = Expression::SideBySide(self.span_from(first));
        }
        Ok(sequence)
    }

    fn term(&mut self) -> Result<Expression<'a>, FilterError> {
        if self.take(&Kind::Minus) {
            self.refuse_space()?;
        } else if !self.take_keyword(&Kind::Not)? {
            return self.positive_term();
        } else if !self.at_space() {
            return Err(self.unexpected());
        }
        Ok(Expression::Not(Box::new(self.positive_term()?)))
    }

    fn positive_term(&mut self) -> Result<Expression<'a>, FilterError> {
        if self.peek_kind() == Some(&Kind::Open) {
            return self.parenthesized(Self::filter);
        }
        let left = self.operand()?;
        let Some(&Kind::Operator(operator)) = self.peek_kind() else { return Ok(Expression::Lone(left)) };
        self.next += 1;
        Ok(Expression::Comparison(left, operator, self.operand()?))
    }

    fn operand(&mut self) -> Result<Operand<'a>, FilterError> {
        let first = self.next;
        let form = match self.atom()? {
            (Atom::Word(name), _) if !self.at_space() && self.peek_kind() == Some(&Kind::Open) => {
                Form::Call(name, self.parenthesized(Self::arguments)?)
            }
            root => Form::Path(self.path(root)?),
        };
        Ok(Operand { form, span: self.span_from(first) })
    }

    fn path(&mut self, root: Step<'a>) -> Result<Vec<Step<'a>>, FilterError> {
        let mut path = vec![root];
        while !self.at_space() && self.take(&Kind::Dot) {
            self.refuse_space()?;
            path.push(self.atom()?);
        }
        Ok(path)
    }

    fn arguments(&mut self) -> Result<Vec<Operand<'a>>, FilterError> {
        if self.peek_kind().is_none_or(|kind| *kind == Kind::Close) {
            return Ok(Vec::new());
        }
        let mut arguments = vec![self.operand()?];
        while self.take(&Kind::Comma) {
            arguments.push(self.operand()?);
        }
        Ok(arguments)
    }

    fn atom(&mut self) -> Result<Step<'a>, FilterError> {
        let token = self.peek().ok_or(FilterError::UnexpectedEnd)?;
        self.next += 1;
        match &token.kind {
            Kind::Atom(atom) => return Ok((atom.clone(), token.span)),
            // The service blames the space after a misplaced keyword.
            Kind::And | Kind::Or | Kind::Not => self.refuse_space()?,
            _ => {}
        }
        Err(FilterError::UnexpectedToken(token.span))
    }

    /// Reads the parenthesis that comes next, `inside`, and the closing one.
    fn parenthesized<T>(&mut self, inside: fn(&mut Self) -> Result<T, FilterError>) -> Result<T, FilterError> {
        let open = self.tokens[self.next].span;
        self.next += 1;
        let content = inside(self)?;
        match self.peek() {
            None => Err(FilterError::Unclosed(open)),
            Some(_) if self.take(&Kind::Close) => Ok(content),
            Some(_) => Err(self.unexpected()),
        }
    }

    fn peek(&self) -> Option<&'t Token<'a>> {
        self.tokens.get(self.next)
    }

    fn peek_kind(&self) -> Option<&'t Kind<'a>> {
        self.peek().map(|token| &token.kind)
    }

    fn at_space(&self) -> bool {
        self.peek().is_some_and(|token| token.after_space)
    }

    fn take(&mut self, kind: &Kind) -> bool {
        let found = self.peek_kind() == Some(kind);
        self.next += usize::from(found);
        found
    }

    /// A keyword that ends the filter is itself the error.
    fn take_keyword(&mut self, keyword: &Kind) -> Result<bool, FilterError> {
        if self.peek_kind() == Some(keyword) && self.next + 1 == self.tokens.len() {
            return Err(self.unexpected());
        }
        Ok(self.take(keyword))
    }

    /// Fails if a space follows the last token read.
    fn refuse_space(&self) -> Result<(), FilterError> {
        let start = self.tokens[self.next - 1].span.end;
        if self.at_space() { Err(FilterError::UnexpectedToken(Span { start, end: start + 1 })) } else { Ok(()) }
    }

    /// From token number `first` through the last one read.
    fn span_from(&self, first: usize) -> Span {
        self.tokens[first].span.through(self.tokens[self.next - 1].span)
    }

    fn unexpected(&self) -> FilterError {
        self.peek().map_or(FilterError::UnexpectedEnd, |token| FilterError::UnexpectedToken(token.span))
    }
}
