//! Lays rows out in columns, as large as they can be with all of them in view.
//!
//! A projector cannot be scrolled from the back of a room, so the rows are scaled instead.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Orientation, glib, graphene, gsk};

/// The most that a row is enlarged; a few rows would otherwise be absurd.
const MAX_SCALE: f32 = 2.6;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct FitGrid {
        pub(super) rows: RefCell<Vec<gtk::Widget>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FitGrid {
        const NAME: &'static str = "RecreioBattleFitGrid";
        type Type = super::FitGrid;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for FitGrid {
        fn dispose(&self) {
            self.rows.take().iter().for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for FitGrid {
        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let rows = self.rows.borrow().clone();
            let largest = |way, for_size| {
                let sizes = rows.iter().map(|row| row.measure(way, for_size).1);
                sizes.max().unwrap_or(0)
            };
            let row_width = largest(Orientation::Horizontal, -1);
            let row_height = largest(Orientation::Vertical, row_width);
            let space = [width as f32, height as f32];
            let (columns, scale) =
                best_fit(rows.len(), [row_width as f32, row_height as f32], space);
            let (per_column, column_width) =
                (rows.len().div_ceil(columns), space[0] / columns as f32);
            for (place, row) in rows.iter().enumerate() {
                let corner = graphene::Point::new(
                    (place / per_column) as f32 * column_width,
                    (place % per_column) as f32 * row_height as f32 * scale,
                );
                let transform = gsk::Transform::new().translate(&corner).scale(scale, scale);
                let width = row_width.max((column_width / scale) as i32);
                row.allocate(width, row_height, -1, Some(transform));
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct FitGrid(ObjectSubclass<imp::FitGrid>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl FitGrid {
    /// Makes it have `count` rows, and gives them. Those that it had stay, and so does the focus.
    pub(super) fn rows<T: IsA<gtk::Widget> + Default>(&self, count: usize) -> Vec<T> {
        let mut rows = self.imp().rows.take();
        rows.drain(count.min(rows.len())..)
            .for_each(|row| row.unparent());
        rows.resize_with(count, || {
            let row = T::default();
            row.set_parent(self);
            row.upcast()
        });
        self.imp().rows.replace(rows.clone());
        Vec::from_iter(rows.into_iter().filter_map(|row| row.downcast().ok()))
    }
}

/// The fewest columns in which `count` rows of `size` are largest in `space`, and that scale.
fn best_fit(count: usize, size: [f32; 2], space: [f32; 2]) -> (usize, f32) {
    let scale_in = |columns: usize| {
        let across = space[0] / (size[0] * columns as f32);
        let down = space[1] / (size[1] * count.div_ceil(columns) as f32);
        // With no space at all, a scale of 0 would be a transform that Cairo cannot undo.
        across.min(down).clamp(0.01, MAX_SCALE)
    };
    let fits = (1..=count)
        .rev()
        .map(|columns| (columns, scale_in(columns)));
    fits.max_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap_or((1, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_take_the_columns_in_which_they_are_largest() {
        let fit = |count| best_fit(count, [200.0, 30.0], [800.0, 480.0]);
        assert_eq!(
            [0, 2, 16, 64].map(fit),
            [(1, 1.0), (1, MAX_SCALE), (2, 2.0), (4, 1.0)]
        );
    }
}
