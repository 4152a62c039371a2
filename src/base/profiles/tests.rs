//! The rules of the list of profiles, on a scratch account.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::base::profile::Profile;
use crate::base::settings::{Setting, Settings};
use crate::base::storage::{self, StoredFile};

const PLAYER: Setting<String> = Setting::new("player_name");
const MUTED: Setting<bool> = Setting::new("muted");

/// A new account, and the folder that it lasts as long as.
fn account() -> (Profiles, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let account = Profile::in_folders(&home.path().join("config"), home.path().join("data"));
    (Profiles::of(account), home)
}

/// Adds a profile called `name`.
fn add(profiles: &Profiles, name: &str) -> ProfileId {
    let details = Details {
        name: name.into(),
        ..Details::default()
    };
    profiles.add(details).unwrap()
}

/// The names in the list.
fn names(profiles: &Profiles) -> Vec<String> {
    profiles.list().into_iter().map(|it| it.name).collect()
}

/// Writes `text` to the file `name` in `folder`.
fn put(folder: &Path, name: &str, text: &str) {
    storage::write_creating_folders(&folder.join(name), text.as_bytes()).unwrap();
}

#[test]
fn version_1_gives_the_name_the_picture_and_the_hero() {
    let file = StoredFile::<Details>::new("tests/samples/profile-v1.json".into());
    let expected = Details {
        name: "João".into(),
        picture: Picture::SeaTurtle,
        plays_as_character: true,
    };
    assert_eq!(file.load().unwrap().value, expected);
}

#[test]
fn someone_alone_has_the_account_s_own_files() {
    let (profiles, home) = account();
    let open = profiles.open_last(&Settings::default());
    assert_eq!(open.profile.data_folder(), home.path().join("data"));
    assert_eq!(names(&profiles), ["Pompom"]);
}

#[test]
fn a_name_is_only_text_and_equal_ones_are_told_apart() {
    let (profiles, home) = account();
    let long = "x".repeat(MAX_NAME_LENGTH);
    for name in ["../../a", "Ana", " ana ", "", "a\nb", &format!("{long}y")] {
        let folder = profiles.profile(add(&profiles, name));
        let parent = folder.data_folder().parent().unwrap();
        assert_eq!(parent, home.path().join("data/profiles"));
    }
    assert_eq!(
        names(&profiles)[1..],
        ["../../a", "Ana", "ana 2", "Pompom 2", "a\u{fffd}b", &long]
    );
}

#[test]
fn a_profile_past_the_limit_is_refused() {
    let (profiles, _home) = account();
    for _ in 1..MAX_PROFILES {
        add(&profiles, "A");
    }
    let refused = profiles.add(Details::default());
    assert!(matches!(refused, Err(ProfileError::Full)));
    assert_eq!(profiles.list().len(), MAX_PROFILES);
}

#[test]
fn damaged_details_cost_only_that_name_and_an_unknown_picture_not_even_that() {
    let (profiles, _home) = account();
    let [ana, bia, _] = ["Ana", "Bia", "Caio"].map(|name| profiles.profile(add(&profiles, name)));
    put(ana.data_folder(), "profile.json", "{\"na");
    let later = r#"{"name": "Bia", "picture": "capybara"}"#;
    put(bia.data_folder(), "profile.json", later);
    for _ in 0..2 {
        assert_eq!(names(&profiles), ["Pompom", "Pompom 2", "Bia", "Caio"]);
    }
}

#[test]
fn a_profile_is_deleted_only_once_no_window_has_it_open() {
    let (profiles, _home) = account();
    let id = add(&profiles, "Ana");
    let [one, other] = [(); 2].map(|()| profiles.open(id).unwrap());
    assert!(one.is_open_elsewhere());
    drop(other);
    assert!(!one.is_open_elsewhere());
    assert!(matches!(profiles.delete(id), Err(ProfileError::InUse)));
    let folder = one.profile.data_folder().to_owned();
    drop(one);
    profiles.delete(id).unwrap();
    assert!(matches!(profiles.open(id), Err(ProfileError::Gone)));
    assert!(matches!(
        profiles.update(id, |_| ()),
        Err(ProfileError::Gone)
    ));
    assert!(!folder.exists());
}

#[test]
fn deleting_the_first_profile_spares_the_others_and_what_is_the_account_s() {
    let (profiles, home) = account();
    let (data, ana) = (home.path().join("data"), add(&profiles, "Ana"));
    let own = ["gallery/a.recreio", "maze-progress.json", "character.png"];
    let shared = ["stamps/cat.png", "notes.txt"];
    for name in own.iter().chain(&shared) {
        put(&data, name, "x");
    }
    let settings = profiles.account().settings();
    let fill = |all: &mut Settings| {
        all.set(PLAYER, "Bia".into());
        all.set(MUTED, true);
    };
    settings.update(fill).unwrap();

    profiles.delete(profiles.list()[0].id).unwrap();
    assert_eq!(own.map(|name| data.join(name).exists()), [false; 3]);
    assert_eq!(shared.map(|name| data.join(name).exists()), [true; 2]);
    let settings = settings.load().unwrap().value;
    assert_eq!(
        (settings.get(PLAYER), settings.get(MUTED)),
        (None, Some(true))
    );
    assert_eq!(names(&profiles), ["Ana"]);
    assert_eq!(profiles.open_last(&settings).id, ana);
}

#[test]
fn with_every_folder_removed_by_hand_the_first_profile_starts_afresh() {
    let (profiles, _home) = account();
    let (ana, mut settings) = (add(&profiles, "Ana"), Settings::default());
    settings.set(LAST_PROFILE, ana);
    assert_eq!(profiles.open_last(&settings).id, ana);
    profiles.delete(profiles.list()[0].id).unwrap();
    fs::remove_dir_all(profiles.profile(ana).data_folder()).unwrap();
    let open = profiles.open_last(&settings);
    add(&profiles, "Bia");
    assert_eq!(profiles.list()[0].id, open.id);
    assert_eq!(names(&profiles), ["Pompom", "Bia"]);
}
