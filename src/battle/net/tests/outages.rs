//! Links that break and players who leave, in every phase of a match.

use std::time::Duration;

use tokio::time::Instant;

use super::proxy::Fault;
use super::rig::{Phase, Player, Rig};
use crate::battle::model::lobby::ABSENCE_TIME;
use crate::battle::model::lobby::ServerMode;
use crate::battle::model::protocol::CloseReason;
use crate::battle::model::session::{ConnectionError, LogItem, Outage, SessionState};

/// Sooner than any heartbeat or timeout could tell.
const AT_ONCE: Duration = Duration::from_secs(3);

/// What Azul is told of a match and the start of its rematch, with `fault` in every phase.
async fn log_with(fault: Option<Fault>) -> Vec<LogItem> {
    let mut rig = Rig::at(Phase::FirstPick).await;
    for (count, phase) in Phase::ALL.into_iter().enumerate() {
        rig.reach(phase).await;
        let Some(fault) = fault else { continue };
        rig.proxy.cause(fault);
        // Whoever is to choose does so just as the link fails.
        let is_azul = !matches!(
            phase,
            Phase::Picked | Phase::Acted | Phase::OpponentsReplacement | Phase::AskedForRematch
        );
        rig.players[usize::from(!is_azul)].play();
        rig.until(|players| players[0].rejoins > count).await;
    }
    rig.reach(Phase::Action).await;
    assert_eq!(rig.players[0].log, rig.players[1].log);
    assert!(rig.players.iter().all(|player| player.outage().is_none()));
    rig.players.swap_remove(0).log
}

/// Checks that `fault` changes nothing that happens in a match.
async fn assert_harmless(fault: Fault) {
    let log = log_with(Some(fault)).await;
    assert_eq!(
        log.iter().filter(|item| **item == LogItem::Began).count(),
        2
    );
    assert_eq!(log, log_with(None).await);
}

/// The end of a match for `reason`.
fn ended(reason: CloseReason) -> Option<ConnectionError> {
    Some(ConnectionError::Closed(reason))
}

/// Whether `player` waits for an opponent.
fn is_waiting(player: &Player) -> bool {
    matches!(player.session.state(), SessionState::Waiting(_))
}

#[tokio::test(start_paused = true)]
async fn a_cut_in_any_phase_loses_and_repeats_nothing() {
    assert_harmless(Fault::Cut).await;
}

#[tokio::test(start_paused = true)]
async fn a_player_rejoins_in_any_phase_while_the_old_socket_is_open() {
    assert_harmless(Fault::Stranded).await;
}

#[tokio::test(start_paused = true)]
async fn a_choice_that_never_arrived_is_sent_again() {
    assert_harmless(Fault::LosesRequests).await;
}

#[tokio::test(start_paused = true)]
async fn a_choice_whose_answer_never_arrived_is_not_played_twice() {
    assert_harmless(Fault::LosesNotices).await;
}

#[tokio::test(start_paused = true)]
async fn a_link_that_goes_silent_in_any_phase_is_replaced() {
    assert_harmless(Fault::Silent).await;
}

#[tokio::test(start_paused = true)]
async fn a_player_cut_off_while_waiting_waits_again() {
    for fault in [Fault::Cut, Fault::Stranded] {
        let mut rig = Rig::waiting(ServerMode::ManyRooms).await;
        rig.proxy.cause(fault);
        rig.until(|players| players[0].rejoins == 1 && is_waiting(&players[0]))
            .await;
        rig.add("Verde");
        rig.reach(Phase::Action).await;
    }
}

#[tokio::test(start_paused = true)]
async fn both_ends_notice_a_dead_link_in_15_s_and_give_up_after_60_more() {
    let mut rig = Rig::at(Phase::Action).await;
    rig.proxy.cause(Fault::Down);
    let outages = [Some(Outage::Own), Some(Outage::Opponent)];
    let noticed = rig
        .until(|players| players.iter().map(Player::outage).eq(outages))
        .await;
    assert!(noticed < Duration::from_secs(15));
    let waited = rig
        .until(|players| players.iter().all(|it| it.error().is_some()))
        .await;
    assert!(waited.abs_diff(ABSENCE_TIME) < AT_ONCE);
    assert_eq!(rig.players[0].error(), Some(ConnectionError::Lost));
    assert_eq!(rig.players[1].error(), ended(CloseReason::OpponentLost));
}

#[tokio::test(start_paused = true)]
async fn a_heartbeat_keeps_a_thinking_player_connected() {
    let mut rig = Rig::at(Phase::Action).await;
    let began = Instant::now();
    rig.until(|_| began.elapsed() > ABSENCE_TIME + AT_ONCE)
        .await;
    let is_connected = |player: &Player| player.rejoins == 0 && player.error().is_none();
    assert!(rig.players.iter().all(is_connected));
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_with_a_dropped_players_name_does_not_get_the_seat() {
    for mode in [ServerMode::ManyRooms, ServerMode::OneRoom] {
        let mut rig = Rig::waiting(mode.clone()).await;
        rig.add("Verde");
        rig.reach(Phase::Action).await;
        rig.proxy.cause(Fault::Down);
        rig.until(|players| players[1].outage().is_some()).await;
        rig.add("Azul");
        let expected = match mode {
            ServerMode::OneRoom => SessionState::Failed(ConnectionError::Closed(CloseReason::Full)),
            _ => SessionState::Waiting(Vec::new()),
        };
        rig.until(|players| *players[2].session.state() == expected)
            .await;
        rig.proxy.cause(Fault::Cut);
        rig.reach(Phase::Replacement).await;
        assert_eq!(*rig.players[2].session.state(), expected);
    }
}

#[tokio::test(start_paused = true)]
async fn the_hosts_quitting_in_any_phase_is_told_at_once() {
    for phase in Phase::ALL {
        let mut rig = Rig::at(phase).await;
        rig.host = None;
        let is_told = |player: &Player| player.error() == ended(CloseReason::HostLeft);
        assert!(rig.until(|players| players.iter().all(is_told)).await < AT_ONCE);
    }
}

#[tokio::test(start_paused = true)]
async fn leaving_in_any_phase_or_declining_the_rematch_is_told_at_once() {
    for phase in Phase::ALL {
        let mut rig = Rig::at(phase).await;
        rig.players[1].keep_alive = None;
        let told = rig.until(|players| players[0].error() == ended(CloseReason::OpponentLeft));
        assert!(told.await < AT_ONCE, "{phase:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn leaving_while_reconnecting_is_told_if_the_server_can_be_reached() {
    let mut rig = Rig::at(Phase::Action).await;
    rig.proxy.cause(Fault::Cut);
    rig.until(|players| players[0].outage().is_some()).await;
    rig.players[0].keep_alive = None;
    let told = rig.until(|players| players[1].error() == ended(CloseReason::OpponentLeft));
    assert!(told.await < AT_ONCE);
}

#[tokio::test(start_paused = true)]
async fn an_absent_player_hears_the_last_round_before_hearing_that_the_other_left() {
    let mut rig = Rig::at(Phase::Acted).await;
    rig.proxy.cause(Fault::Down);
    rig.until(|players| players[1].outage().is_some()).await;
    rig.players[1].play();
    rig.until(|players| players[1].log.len() > players[0].log.len())
        .await;
    rig.players[1].keep_alive = None;
    rig.proxy.cause(Fault::Cut);
    rig.until(|players| players[0].error() == ended(CloseReason::OpponentLeft))
        .await;
    assert_eq!(rig.players[0].log, rig.players[1].log);
}
