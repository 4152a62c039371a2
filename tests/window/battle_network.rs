//! The Battle page on a network that fails, and against a server that is broken.

// A failure in a helper is the test's failure.
#![allow(clippy::expect_used)]

use std::io::{self, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::thread;

use crate::battle::{ARGUMENTS, answer, host};
use crate::support::{App, Desktop, Role};

/// A listener on a free loopback port that never blocks, and the port.
fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free port");
    listener.set_nonblocking(true).expect("an open socket");
    let port = listener.local_addr().expect("a bound socket").port();
    (listener, port)
}

/// Has `app` join the loopback `port` as Verde.
fn join(app: &App, port: u16) {
    app.menu(&["Network", "Join…"]);
    answer(app, "Verde", "Address", &format!("127.0.0.1:{port}"));
}

/// The next connection that `app` makes to `listener`.
fn accept(app: &App, listener: &TcpListener) -> TcpStream {
    app.wait_for("a connection", || listener.accept().ok()).0
}

/// Relays between `near` and the server on `port`, until either end is shut down.
fn relay(near: &TcpStream, port: u16) {
    let far = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).expect("a server");
    for ends in [[near, &far], [&far, near]] {
        let [mut from, mut to] = ends.map(|end| end.try_clone().expect("a descriptor"));
        thread::spawn(move || {
            let _ = io::copy(&mut from, &mut to);
            let _ = to.shutdown(Shutdown::Both);
        });
    }
}

#[test]
fn after_a_cut_both_windows_say_so_and_the_battle_goes_on() {
    let desktop = Desktop::new();
    let azul = desktop.launch(&ARGUMENTS);
    let port = host(&azul, "Azul");

    let verde = desktop.launch_in("verde", &ARGUMENTS);
    let (proxy, proxy_port) = listen();
    join(&verde, proxy_port);
    let link = accept(&verde, &proxy);
    relay(&link, port);
    for app in [&azul, &verde] {
        app.wait_for_text("Choose a creature");
        app.key("1");
    }
    verde.wait_for_text("What will");
    verde.key("r");
    verde.wait_for_text("Waiting for Azul to play…");

    link.shutdown(Shutdown::Both).expect("an open socket");
    verde.wait_for_text("The connection dropped. Reconnecting…");
    azul.wait_for_text("Verde’s connection dropped. Waiting…");
    // This round is played while Verde is away.
    azul.key("e");
    azul.wait_for_text("used Punch");

    verde.wait_until("the window is back", || {
        if let Ok((link, _)) = proxy.accept() {
            relay(&link, port);
        }
        verde.shows("What will")
    });
    azul.wait_for_text("What will");
    verde.wait_for_text("used Punch");
    assert!(!verde.shows("Reconnecting") && !azul.shows("connection dropped"));
}

#[test]
fn a_broken_server_gets_a_message_and_the_window_goes_on() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let endless = format!("111 recreio 1\n{}", "x".repeat(5000));
    for (reply, message) in [
        ("SSH-2.0\r\n", "is not a Recreio server."),
        (
            "111 recreio 1\n610 {\"round\":-1}\n",
            "Recreio does not understand.",
        ),
        (&endless, "Recreio does not understand."),
    ] {
        let (server, port) = listen();
        join(&app, port);
        let mut stream = accept(&app, &server);
        stream.write_all(reply.as_bytes()).expect("a connection");
        app.wait_for_text(message);
        app.click(Role::Button, "OK");
        app.wait_for_no_text("Could not join");
    }
    app.find(Role::Button, "Host a Battle");
}
