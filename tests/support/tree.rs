//! Reads a tree of widgets with as few calls as will do: they are most of what a window test costs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter;

use dbus::arg::{PropMap, RefArg, Variant};

use super::atspi::References;
use super::dbus::{Object, Reply};
use super::screen::{Point, Rect};
use super::widget::{Role, Widget};

/// Whether this is GTK 4.8, as in Debian 12. Later ones describe their widgets in another way.
pub(crate) fn is_first_gtk() -> bool {
    gtk::minor_version() < 10
}

/// A widget, placed in its window, with the widgets inside it.
pub(super) struct Node {
    pub(super) widget: Widget,
    pub(super) children: Vec<Node>,
    /// Whether it has an X window of its own, inside a window.
    pub(super) is_popover: bool,
    /// Whether it holds a file dialog's list.
    lists_files: bool,
}

impl Node {
    /// Moves it, with all that is inside it.
    pub(super) fn shift(&mut self, by: Point) {
        let rect = &mut self.widget.rect;
        (rect.x, rect.y) = rect.at(by.0, by.1);
        self.children.iter_mut().for_each(|child| child.shift(by));
    }
}

/// Reads trees of widgets.
#[derive(Default)]
pub(super) struct Reader {
    /// The role of each object seen so far, by its path. Neither ever changes.
    roles: RefCell<HashMap<String, String>>,
    /// The object that each was last seen in, by its path.
    parents: RefCell<HashMap<String, Object>>,
}

impl Reader {
    /// Reads each of `objects` and all inside it, unless it is hidden or gone.
    pub(super) fn read(&self, objects: &[Object]) -> Vec<Option<Node>> {
        let level = objects.iter().map(|object| (object.clone(), Place::Alone));
        self.read_level(&Vec::from_iter(level), &[])
    }

    /// Reads the window in which `object` was last seen, leaving out all that is beside the way to it.
    pub(super) fn read_towards(&self, object: &Object) -> Option<Node> {
        let parents = self.parents.borrow();
        let outwards = iter::successors(Some(object), |it| parents.get(&it.path));
        let mut way = Vec::from_iter(outwards.cloned());
        drop(parents);
        let window = way.pop()?;
        self.read_level(&[(window, Place::Alone)], &way).pop()?
    }

    /// Reads a `level` of the tree, and the levels below. Of those, only the objects of `way` are
    /// read, the last first, for as long as it lasts.
    ///
    /// Each question goes to a whole level before any answer is awaited.
    fn read_level(&self, level: &[(Object, Place)], way: &[Object]) -> Vec<Option<Node>> {
        if level.is_empty() {
            return Vec::new();
        }
        let places = level.iter().zip(self.places_if_showing(level));
        let asked = Vec::from_iter(places.map(|((object, _), rect)| Some(self.ask(object, rect?))));
        let known = Vec::from_iter(asked.into_iter().map(|asked| self.follow_up(asked?)));
        let mut facts = Vec::from_iter(known.into_iter().map(|known| Some(known?.finish())));

        let mut below = Vec::new();
        for facts in facts.iter_mut().flatten() {
            let place = match facts.children.len() {
                1 => Place::Alone,
                _ => Place::AmongOthers,
            };
            (facts.children).retain(|child| way.last().is_none_or(|it| it.path == child.path));
            for child in &facts.children {
                (self.parents.borrow_mut()).insert(child.path.clone(), facts.object.clone());
                below.push((child.clone(), place));
            }
        }
        let way = &way[..way.len().saturating_sub(1)];
        let mut below = self.read_level(&below, way).into_iter();
        let nodes = facts.into_iter().map(|facts| {
            let facts = facts?;
            let children = below.by_ref().take(facts.children.len()).flatten();
            facts.into_node(children.collect())
        });
        nodes.collect()
    }

    /// Where each object of a `level` is in its window, if it is on the screen.
    fn places_if_showing(&self, level: &[(Object, Place)]) -> Vec<Option<Rect>> {
        let extents = Vec::from_iter(level.iter().map(|(object, _)| object.extents()));
        let places = extents.into_iter().map(|extents| {
            let (x, y, width, height) = extents.wait()?;
            Some(Rect {
                x,
                y,
                width,
                height,
            })
        });
        // A later GTK lists a hidden page empty, with whatever size was in memory.
        let sizes = 1..=i32::from(i16::MAX);
        let has_size = |rect: &Rect| sizes.contains(&rect.width) && sizes.contains(&rect.height);
        if !is_first_gtk() {
            return places.map(|rect| rect.filter(has_size)).collect();
        }
        // It calls the hidden pages of a stack visible, but only a mapped widget contains a point.
        let ask = |((object, place), rect): (&(Object, Place), Option<Rect>)| {
            let is_sure = *place == Place::AmongOthers && self.is_plain(object) && has_size(&rect?);
            let centre = rect?.centre();
            Some((rect?, (!is_sure).then(|| object.contains(centre))))
        };
        let asked = Vec::from_iter(level.iter().zip(places).map(ask));
        let answer = |(rect, is_mapped): (Rect, Option<Reply<bool>>)| {
            is_mapped.map_or(Some(true), Reply::wait)?.then_some(rect)
        };
        asked.into_iter().map(|asked| answer(asked?)).collect()
    }

    /// Whether `object` is known to be a button or a label, which a box never keeps off the screen.
    fn is_plain(&self, object: &Object) -> bool {
        let role = self
            .roles
            .borrow()
            .get(&object.path)
            .map(|it| Role::named(it));
        matches!(role, Some(Role::Button | Role::Label))
    }

    /// Sends the questions that every showing widget is asked.
    fn ask(&self, object: &Object, rect: Rect) -> FirstQuestions {
        let is_new = !self.roles.borrow().contains_key(&object.path);
        FirstQuestions {
            object: object.clone(),
            rect,
            role: is_new.then(|| object.role_name()),
            states: object.states(),
            properties: object.properties(),
        }
    }

    /// Takes the first answers, and sends the questions that they call for.
    fn follow_up(&self, asked: FirstQuestions) -> Option<LastQuestions> {
        let (object, mut roles) = (asked.object, self.roles.borrow_mut());
        if let Some(role) = asked.role {
            roles.insert(object.path.clone(), role.wait()?);
        }
        let kind = roles.get(&object.path)?.clone();
        let states = *asked.states.wait()?.first()?;
        let properties = asked.properties.wait()?;
        let string = |name| Some(properties.get(name)?.as_str()?.to_owned());
        let has_text = matches!(Role::named(&kind), Role::Label | Role::Entry);
        let has_children = properties.get("ChildCount")?.as_i64()? > 0;
        Some(LastQuestions {
            length: has_text.then(|| object.length()),
            children: has_children.then(|| object.children()),
            facts: Facts {
                name: string("Name")?,
                description: string("Description")?,
                rect: asked.rect,
                text: None,
                children: Vec::new(),
                object,
                kind,
                states,
            },
        })
    }
}

/// How a widget stands in the one that holds it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// As the child of a revealer or of a stack's page does, which may hide it.
    Alone,
    AmongOthers,
}

/// What every showing widget is asked.
struct FirstQuestions {
    object: Object,
    rect: Rect,
    role: Option<Reply<String>>,
    states: Reply<Vec<u32>>,
    properties: Reply<PropMap>,
}

/// What only some are asked, with what is known so far.
struct LastQuestions {
    facts: Facts,
    length: Option<Reply<Variant<i32>>>,
    children: Option<Reply<References>>,
}

impl LastQuestions {
    /// Takes the answers, and asks for the text.
    fn finish(self) -> Facts {
        let children = self.children.and_then(Reply::wait).unwrap_or_default();
        let length = self.length.and_then(Reply::wait);
        Facts {
            text: length.map(|length| self.facts.object.text(length)),
            children: self.facts.object.resolve(&children),
            ..self.facts
        }
    }
}

/// All that one widget says of itself.
struct Facts {
    object: Object,
    rect: Rect,
    /// What GTK calls its role.
    kind: String,
    states: u32,
    name: String,
    description: String,
    text: Option<Reply<String>>,
    children: Vec<Object>,
}

impl Facts {
    /// The widget, given those of its `children` that show.
    fn into_node(self, mut children: Vec<Node>) -> Option<Node> {
        let (kind, mut name, rect) = (self.kind.as_str(), self.name, self.rect);
        let [checked, focused, modal, pressed, selected, sensitive] =
            [4, 12, 16, 20, 23, 24].map(|bit| self.states >> bit & 1 == 1);
        let role = Role::named(kind);
        // Later GTKs name a menu's item only by its label, and 4.14 leaves the mnemonic in a field's.
        let is_misnamed = match role {
            Role::MenuItem => name.is_empty(),
            Role::Entry => name.contains('_'),
            _ => false,
        };
        if is_misnamed && let Some(label) = self.object.label() {
            name = label.text(label.length().wait()?).wait()?;
        }
        // Later GTKs count the place of a stack's page twice.
        if let ("tab panel", [page]) = (kind, children.as_mut_slice()) {
            page.shift((rect.x - page.widget.rect.x, rect.y - page.widget.rect.y));
        }
        let labels = children.iter().flat_map(|child| match child.widget.role {
            Role::Label => vec![child.widget.text.clone()],
            // An open menu hangs from its item, but its labels do not name that item.
            _ if child.is_popover => Vec::new(),
            _ => child.widget.labels.clone(),
        });
        let lists_files = name == "GtkFileChooserWidget"
            || kind == "tree grid"
            || children.iter().any(|child| child.lists_files);
        let widget = Widget {
            role: match (modal, lists_files) {
                (true, true) => Role::FileDialog,
                (true, false) => Role::Dialog,
                (false, _) => role,
            },
            name,
            description: self.description,
            text: self.text.and_then(Reply::wait).unwrap_or_default(),
            labels: labels.collect(),
            rect,
            sensitive,
            checked: checked || pressed || selected,
            focused,
            object: self.object,
            reported: (rect, self.states),
        };
        let is_content = |child: &Node| child.widget.name == "GtkPopoverContent";
        Some(Node {
            is_popover: matches!(kind, "menu" | "list box") || children.iter().any(is_content),
            lists_files,
            widget,
            children,
        })
    }
}
