//! The syntax of `--format`.

use std::sync::Arc;

use super::projection::Purpose;
use super::{ATTRIBUTES, Align, COUNTED_ATTRIBUTES, Format, KINDS, Projection, Style};
use crate::output::datum::join;
use crate::output::error::{Error, Result};
use crate::output::key::{Key, check_length};
use crate::output::scan::{self, Scanner};
use crate::output::transform::Transform;

const MAX_COLUMNS: usize = 256;
/// The least width of a column that says `wrap` with no number.
const LEAST_WRAPPED_WIDTH: usize = 10;

impl Format {
    /// Names, `[attributes]`, `(keys to show)` and `:(keys to style)`, in any number and order. Later ones win.
    pub(super) fn read(&mut self, mut scanner: Scanner) -> Result<()> {
        let mut purpose = Purpose::Show;
        let mut has_own_keys = true;
        loop {
            scanner.skip_space();
            match scanner.eat_any("([:") {
                Some('(') => {
                    has_own_keys |= purpose == Purpose::Show;
                    self.projection.read_keys(&mut scanner, std::mem::replace(&mut purpose, Purpose::Show))?;
                }
                Some('[') => self.read_attributes(&mut scanner)?,
                Some(_) => purpose = Purpose::Restyle,
                None if scanner.is_done() => break,
                None => {
                    self.read_name(&mut scanner)?;
                    has_own_keys = false;
                }
            }
        }
        if !has_own_keys {
            self.projection.restart();
        }
        Ok(())
    }

    fn read_name(&mut self, scanner: &mut Scanner) -> Result<()> {
        let name = scanner.word(":([")?.unwrap_or_default();
        let Some(&(_, kind)) = KINDS.iter().find(|(known, _)| *known == name) else {
            let names = join(KINDS.map(|(name, _)| name), ", ");
            return Err(Error(format!("Format must be one of {names}; received [{name}].")));
        };
        self.kind = kind;
        self.attributes.clear();
        Ok(())
    }

    fn read_attributes(&mut self, scanner: &mut Scanner) -> Result<()> {
        loop {
            if let Some(name) = scanner.word("=,])")? {
                let positive = name.strip_prefix("no-");
                if !ATTRIBUTES.split(' ').any(|known| known == positive.unwrap_or(&name)) {
                    return Err(scanner.error(&format!("Unsupported format attribute {name}")));
                }
                let value = if scanner.eat('=') { scanner.word(",])")? } else { Some("1".to_owned()) };
                let value = value.ok_or_else(|| scanner.error(&format!("{name} needs a value; quote a comma")))?;
                if COUNTED_ATTRIBUTES.contains(&name.as_str()) {
                    scan::count(&name, &value)?;
                }
                self.attributes.remove(&positive.map_or_else(|| format!("no-{name}"), str::to_owned));
                self.attributes.insert(name, value.replace("\\n", "\n").replace("\\t", "\t"));
            }
            if !scanner.eat(',') {
                return scanner.expect(']', "attribute list");
            }
        }
    }
}

impl Projection {
    /// A projection of the `(keys)` in `scanner` that inherits from this one.
    pub fn with_keys(&self, mut scanner: Scanner) -> Result<Self> {
        let mut projection = self.clone();
        scanner.expect('(', "projection expression")?;
        projection.read_keys(&mut scanner, Purpose::Show)?;
        Ok(projection)
    }

    /// What follows an opening parenthesis.
    fn read_keys(&mut self, scanner: &mut Scanner, purpose: Purpose) -> Result<()> {
        self.begin(purpose);
        if scanner.eat(')') {
            return Ok(());
        }
        loop {
            self.read_key(scanner, purpose)?;
            if self.styles.len() > MAX_COLUMNS {
                return Err(scanner.error(&format!("Projection with more than {MAX_COLUMNS} keys")));
            }
            scanner.skip_space();
            if !scanner.eat(',') {
                return scanner.expect(')', "projection expression");
            }
        }
    }

    fn read_key(&mut self, scanner: &mut Scanner, purpose: Purpose) -> Result<()> {
        let (key, callee) = Key::scan(scanner)?;
        let (key, aliased) = self.expand_alias(key);
        check_length(&key.0, scanner)?;
        let mut style = aliased.filter(|_| purpose == Purpose::Show || key.0.is_empty()).cloned().unwrap_or_default();
        if let Some(callee) = callee {
            let added = Transform::scan(scanner, callee, self)?;
            style.transform = Some(match style.transform {
                Some((inherited, generation)) => (inherited.then(added, *scanner)?, generation),
                None => (added, self.generation),
            });
        }
        scanner.skip_space();
        let mut aliases = Vec::new();
        while scanner.eat(':') {
            aliases.extend(self.read_key_attribute(scanner, &mut style)?);
        }
        self.aliases.extend(aliases.into_iter().map(|alias| (alias, (key.clone(), style.clone()))));
        if !style.transform.as_ref().is_some_and(|(transform, _)| transform.excluded) {
            self.add(key, style, purpose);
        }
        Ok(())
    }

    /// Changes `style`, or returns an alias.
    fn read_key_attribute(&self, scanner: &mut Scanner, style: &mut Style) -> Result<Option<String>> {
        let start = *scanner;
        let name = scanner.word("=:,)")?.unwrap_or_default();
        let value = if scanner.eat('=') { Some(scanner.word(":,)")?.unwrap_or_default()) } else { None };
        let is_on = !name.starts_with("no-");
        match (name.as_str(), value) {
            ("optional" | "no-optional", None) => style.optional = Some(is_on),
            ("reverse" | "no-reverse", None) => style.reverse = Some(is_on),
            ("wrap" | "no-wrap", None) => style.wrap = Some(if is_on { LEAST_WRAPPED_WIDTH } else { 0 }),
            ("wrap", Some(least)) => style.wrap = Some(scan::count("wrap", &least)?),
            ("width", Some(width)) => style.width = Some(scan::count("width", &width)?),
            ("sort", Some(rank)) => style.sort = Some(self.sort_rank(scan::count("sort", &rank)?)),
            ("label", Some(label)) => style.label = Some(label),
            ("alias", Some(alias)) if !alias.is_empty() => return Ok(Some(alias)),
            ("align", Some(side)) => {
                style.align = match side.as_str() {
                    "left" => None,
                    "center" => Some(Align::Center),
                    "right" => Some(Align::Right),
                    _ => return Err(start.error(&format!("Unknown alignment {side}"))),
                };
            }
            ("format", Some(text)) => {
                let mut format = Format { projection: Self::new(&self.flags_set), ..Format::default() };
                format.read(scanner.inner(&text)?)?;
                style.format = Some(Arc::new(format.checked()?));
            }
            ("optional" | "reverse", Some(_)) => return Err(start.error(&format!("{name} takes no value"))),
            ("alias" | "align" | "format" | "label" | "sort" | "width", _) => {
                return Err(start.error(&format!("{name} needs a value")));
            }
            _ => return Err(start.error(&format!("Unknown key attribute {name}"))),
        }
        Ok(None)
    }
}
