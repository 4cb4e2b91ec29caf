//! The keys of a format, with what each remembers from earlier formats: its label, transform and layout.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Format;
use crate::output::key::{Key, Step, snake_case};
use crate::output::transform::Transform;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// Sort keys of a later list come first, and within a list the lower number does.
pub type SortRank = (Reverse<usize>, usize);

/// The transform and attributes of one key. What is `None` has not been said.
#[derive(Clone, Default)]
pub struct Style {
    /// With the generation that it was written in.
    pub(super) transform: Option<(Transform, usize)>,
    pub label: Option<String>,
    pub align: Option<Align>,
    pub optional: Option<bool>,
    pub reverse: Option<bool>,
    pub sort: Option<SortRank>,
    pub width: Option<usize>,
    /// The least width to wrap to; zero does not wrap.
    pub wrap: Option<usize>,
    pub format: Option<Arc<Format>>,
    /// The column is there only to be sorted by.
    pub hidden: bool,
}

#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub key: &'a Key,
    pub style: &'a Style,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// `(keys)`
    Show,
    /// `:(keys)`
    Restyle,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Selection {
    /// Only an earlier format named it.
    #[default]
    Inherited,
    /// Something below it is shown.
    Parent,
    Shown,
}

/// One step of the keys met so far.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub selection: Selection,
    pub style: Option<usize>,
    pub children: BTreeMap<Step, Node>,
}

#[derive(Clone, Default)]
pub struct Projection {
    /// The command's flags that `if()` may ask about.
    pub flags_set: Vec<&'static str>,
    pub(super) root: Node,
    /// Columns and nodes share these by index, so restyling a key restyles its column.
    pub(super) styles: Vec<Style>,
    pub(super) columns: Vec<(Key, usize)>,
    pub(super) aliases: BTreeMap<String, (Key, Style)>,
    /// Goes up whenever the keys to show are replaced.
    pub(super) generation: usize,
    lists_read: usize,
    labels_taken: BTreeSet<String>,
}

impl Projection {
    pub(super) fn new(flags_set: &[&'static str]) -> Self {
        Self { flags_set: flags_set.to_vec(), ..Self::default() }
    }

    pub fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        self.columns.iter().map(|(key, style)| Column { key, style: &self.styles[*style] })
    }

    pub fn needs_now(&self) -> bool {
        self.styles.iter().any(|style| {
            style.transform.as_ref().is_some_and(|(transform, _)| transform.needs_now)
                || style.format.as_ref().is_some_and(|format| format.projection.needs_now())
        })
    }

    /// A key that starts with a label or an alias stands for that column's key, and takes its style.
    pub fn expand_alias(&self, key: Key) -> (Key, Option<&Style>) {
        if let Some((Step::Name(first), rest)) = key.0.split_first()
            && let Some((target, style)) = self.aliases.get(first)
        {
            return (Key([&target.0, rest].concat()), Some(style));
        }
        (key, None)
    }

    pub(super) fn begin(&mut self, purpose: Purpose) {
        self.lists_read += 1;
        if purpose == Purpose::Show {
            self.restart();
        }
    }

    /// Shows no key, but remembers their styles.
    pub(super) fn restart(&mut self) {
        fn unselect(node: &mut Node) {
            node.selection = Selection::Inherited;
            node.children.values_mut().for_each(unselect);
        }
        unselect(&mut self.root);
        self.columns.clear();
        self.generation += 1;
    }

    pub(super) fn sort_rank(&self, rank: usize) -> SortRank {
        (Reverse(self.lists_read), rank)
    }

    pub(super) fn sort_by(&mut self, keys: &[(Key, bool)]) {
        self.begin(Purpose::Restyle);
        for (rank, (key, reversed)) in keys.iter().enumerate() {
            let style =
                Style { sort: Some(self.sort_rank(rank)), reverse: reversed.then_some(true), ..Style::default() };
            self.add(self.expand_alias(key.clone()).0, style, Purpose::Restyle);
        }
    }

    pub(super) fn add(&mut self, key: Key, mut given: Style, purpose: Purpose) {
        if let (None, Some((transform, _)), true) = (&given.label, &given.transform, key.0.is_empty()) {
            given.label = Some(self.new_label(transform.label_words().into_iter()));
        }
        let index = self.style_for(&key, &given, purpose);
        let mut style = given.over(std::mem::take(&mut self.styles[index]));
        let names = key.0.iter().filter_map(|step| if let Step::Name(name) = step { Some(&**name) } else { None });
        let label = style.label.get_or_insert_with(|| self.new_label(names)).clone();
        self.aliases.insert(label, (key.clone(), style.clone()));
        if purpose == Purpose::Show || style.hidden {
            node_at(&mut self.root, &key).selection = Selection::Shown;
            self.columns.push((key, index));
        }
        self.styles[index] = style;
    }

    /// Where the style of this mention of `key` is kept. As in gcloud, a key that is shown twice starts from the
    /// style of its first column, transform included.
    fn style_for(&mut self, key: &Key, given: &Style, purpose: Purpose) -> usize {
        let is_repeat = purpose == Purpose::Show && self.columns.iter().any(|(shown, _)| shown == key);
        let node = node_at(&mut self.root, key);
        let is_known = node.style.is_some() || !node.children.is_empty();
        let index = match node.style {
            Some(index) if !is_repeat => index,
            first => {
                if !key.0.is_empty() || given.transform.is_some() {
                    node.style.get_or_insert(self.styles.len());
                }
                self.styles.push(first.map(|first| self.styles[first].clone()).unwrap_or_default());
                self.styles.len() - 1
            }
        };
        let style = &mut self.styles[index];
        style.hidden = purpose == Purpose::Restyle && if is_known { style.hidden } else { given.sort.is_some() };
        index
    }

    /// The last name in capitals, with as many of those before it as it takes to be new.
    fn new_label<'a>(&mut self, names: impl DoubleEndedIterator<Item = &'a str>) -> String {
        let mut label = String::new();
        for name in names.rev() {
            let joint = if label.is_empty() { "" } else { "_" };
            label = format!("{}{joint}{label}", snake_case(name).to_uppercase());
            if self.labels_taken.insert(label.clone()) {
                break;
            }
        }
        label
    }
}

/// The node of `key`, made if need be, with those above it marked as parents.
fn node_at<'a>(root: &'a mut Node, key: &Key) -> &'a mut Node {
    // The whole resource has a node that matches no field, so a transform of it is only ever a column.
    let whole = [Step::Name(String::new())];
    let steps = if key.0.is_empty() { &whole[..] } else { &key.0 };
    steps.iter().fold(root, |parent, step| {
        parent.selection = parent.selection.max(Selection::Parent);
        parent.children.entry(step.clone()).or_default()
    })
}

impl Style {
    /// This style, with what it leaves unsaid taken from `earlier`.
    fn over(self, earlier: Self) -> Self {
        Self {
            transform: self.transform.or(earlier.transform),
            label: self.label.or(earlier.label),
            align: self.align.or(earlier.align),
            optional: self.optional.or(earlier.optional),
            reverse: self.reverse.or(earlier.reverse),
            sort: self.sort.or(earlier.sort),
            width: self.width.or(earlier.width),
            wrap: self.wrap.or(earlier.wrap),
            format: self.format.or(earlier.format),
            hidden: earlier.hidden,
        }
    }

    pub fn heading(&self) -> &str {
        self.label.as_deref().unwrap_or_default()
    }
}
