//! Applies a projection to a resource, giving either a row of columns or the resource cut down to the keys named.

use std::borrow::Cow;
use std::mem::take;

use super::projection::{Node, Selection};
use super::{Format, Kind, Projection};
use crate::output::Context;
use crate::output::datum::Datum;
use crate::output::key::Step;
use crate::output::transform::Transform;

impl Projection {
    /// One value for each column, hidden ones too.
    pub fn row<'a>(&self, resource: &'a Datum, transforms: bool, context: &Context) -> Vec<Cow<'a, Datum>> {
        let cells = self.columns().map(|column| match &column.style.transform {
            Some((transform, _)) if transforms => transform.apply(column.key.get(resource), Some(resource), context),
            _ => column.key.get(resource),
        });
        cells.collect()
    }
}

impl Format {
    pub fn row<'a>(&self, resource: &'a Datum, context: &Context) -> Vec<Cow<'a, Datum>> {
        let transforms = self.has("transforms") || !self.has("no-transforms") && self.kind != Kind::Get;
        self.projection.row(resource, transforms, context)
    }

    /// The values of the columns that are not hidden.
    pub fn visible_row<'a>(&self, resource: &'a Datum, context: &Context) -> impl Iterator<Item = Cow<'a, Datum>> {
        let cells = self.row(resource, context).into_iter().zip(self.projection.columns());
        cells.filter(|(_, column)| !column.style.hidden).map(|(value, _)| value)
    }

    /// All of `resource` if no key is named.
    pub fn pruned(&self, resource: Datum, context: &Context) -> Datum {
        let has_keys = !self.projection.columns.is_empty();
        let shows_nulls = matches!(self.kind, Kind::Json | Kind::Yaml | Kind::Config) && !self.has("no-undefined");
        let pruner = Pruner { format: self, context, keeps_nulls: has_keys || shows_nulls };
        let selection = if has_keys { Selection::Inherited } else { Selection::Shown };
        pruner.prune(resource, Some(&self.projection.root), selection)
    }
}

struct Pruner<'a> {
    format: &'a Format,
    context: &'a Context,
    keeps_nulls: bool,
}

impl Pruner<'_> {
    /// Here only the format's own transforms apply, so `json` shows what the API sent.
    fn transform(&self, node: &Node) -> Option<&Transform> {
        let projection = &self.format.projection;
        let (transform, generation) = projection.styles[node.style?].transform.as_ref()?;
        let is_own = transform.always || *generation == projection.generation;
        (self.format.has("transforms") || is_own && !self.format.has("no-transforms")).then_some(transform)
    }

    /// Null if nothing of `value` is shown.
    fn prune(&self, value: Datum, node: Option<&Node>, selection: Selection) -> Datum {
        let is_shown = selection == Selection::Shown;
        let is_scalar = !matches!(value, Datum::List(_) | Datum::Map(_));
        if !is_shown && (is_scalar || node.is_none()) {
            return Datum::Null;
        }
        if let Some(transform) = node.and_then(|node| self.transform(node)) {
            return transform.apply(Cow::Owned(value), None, self.context).into_owned();
        }
        // gcloud shows a map or list that the default format names whenever it shows something beside it.
        if !value.is_truthy() || !is_shown && node.is_some_and(|node| node.children.is_empty()) {
            return value;
        }
        let node = node.filter(|node| !node.children.is_empty());
        match value {
            Datum::Map(mut entries) => {
                entries.retain(|name, value| {
                    let child = node.and_then(|node| node.children.get(&Step::Name(name.clone())));
                    let selection = self.prune_child(value, child, selection);
                    !value.is_null() || self.keeps_nulls && selection == Selection::Shown
                });
                if entries.is_empty() { Datum::Null } else { Datum::Map(entries) }
            }
            Datum::List(items) => self.prune_items(items, node, selection),
            scalar => scalar,
        }
    }

    fn prune_child(&self, value: &mut Datum, child: Option<&Node>, above: Selection) -> Selection {
        let selection = child.map_or(above, |child| child.selection.max(above));
        *value =
            if selection == Selection::Inherited { Datum::Null } else { self.prune(take(value), child, selection) };
        selection
    }

    /// Items keep their places, so those before one that is shown become null.
    fn prune_items(&self, mut items: Vec<Datum>, node: Option<&Node>, selection: Selection) -> Datum {
        let length = items.len() as isize;
        let child = |step| node.and_then(|node| node.children.get(&step));
        let each = child(Step::Each);
        for (index, item) in (0..).zip(&mut items).filter(|(_, item)| !item.is_null()) {
            let own = child(Step::Index(index)).or_else(|| child(Step::Index(index - length)));
            self.prune_child(item, own.or(each), each.map_or(selection, |each| each.selection.max(selection)));
        }
        items.truncate(items.iter().rposition(|item| !item.is_null()).map_or(0, |last| last + 1));
        if items.is_empty() { Datum::Null } else { Datum::List(items) }
    }
}
