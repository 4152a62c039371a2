//! Icons that only decorate.

/// The icon called `name`, `size` pixels a side, which screen readers pass over.
pub(crate) fn icon(name: &str, size: i32) -> gtk::Image {
    gtk::Image::builder()
        .icon_name(name)
        .pixel_size(size)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

/// An area to draw an icon in, which screen readers pass over.
pub(crate) fn blank_icon() -> gtk::builders::DrawingAreaBuilder {
    gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Presentation)
}
