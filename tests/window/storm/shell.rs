//! Storms on what every page has: menus, profiles and the list of keys.

use super::front::Front;
use super::paint::discard_the_drawing;
use super::target::Target;
use crate::profiles::store_profile;
use crate::support::{App, Desktop, Role};

const KEYS: &str = "F10 F10 Right Right Right Left Left Down Down Up Tab Return Escape alt+s alt+o alt+0 BackSpace";

/// Makes one move towards the question whether to delete a profile, which the last cannot be.
fn towards_deleting(app: &App, front: &Front) {
    if front.is_main() {
        store_profile(app.desktop(), 1, "Bia");
        store_profile(app.desktop(), 2, "Caio");
    }
    front.follow(app, &["Profiles", "Change *", "Delete"]);
}

#[test]
fn menus_profiles_and_the_list_of_keys_weather_a_storm() {
    Target::page("Paint", KEYS)
        .with_files(|desktop| _ = store_profile(desktop, 3, "Duda"))
        .with_clean_up(discard_the_drawing)
        .place("Open Recent", &["File"])
        .place("Rhombus", &["Shapes", "Advanced Shapes"])
        .place("Send Backward", &["Transformations"])
        .place("Background Colour…", &["Tools"])
        .place("This is you", &["Profiles"])
        .place("Your name", &["Profiles", "New Profile"])
        .place("Change Profile", &["Profiles", "Change *"])
        .place_by("Delete the profile*", towards_deleting)
        .place(
            "On every page",
            &["Shortcuts, Language and About", "Keyboard Shortcuts"],
        )
        .storm();
}

#[test]
fn leaving_a_submenu_that_the_pointer_opened_does_not_leave_the_window_deaf() {
    let target = Target::page("Paint", "");
    let app = target.open(&Desktop::new());
    app.menu(&["Shapes"]);
    app.move_to(app.find(Role::MenuItem, "Advanced Shapes").rect.centre());
    app.find(Role::MenuItem, "Rhombus");
    app.key("Right");
    app.find(Role::MenuItem, "Rotation…");
    target.check_that_it_obeys(&app);
}

#[test]
fn a_menu_that_opens_as_its_dialog_closes_does_not_leave_the_window_deaf() {
    let target = Target::page("Battle", "");
    let app = target.open(&Desktop::offline());
    app.click(Role::Button, "Host a Battle");
    app.fill("Your name", "Ana");
    let (x, y) = app.find(Role::Button, "Cancel").rect.centre();
    app.send_while_stopped(&format!("key Return mousemove {x} {y} click 3"));
    app.wait_for_text("Waiting for an opponent…");
    target.check_that_it_obeys(&app);
}
