//! Drawing that is too slow for the main thread, on its way to a worker and back.

use std::sync::{Arc, Weak};

use super::rendering::{Patch, Rendering};

/// The most microseconds of drawing that the main thread does by itself for one change. So little
/// is sooner done than handed over.
pub(super) const QUICK: f64 = 10_000.0;

/// The same for a page that has just been opened or cropped, of which no tile is drawn yet.
pub(super) const FIRST_SIGHT: f64 = 40_000.0;

/// What the screen keeps of a job that it waits for. Dropping it cancels the job.
pub(super) struct Ticket(Arc<()>);

impl Ticket {
    /// Whether `job` is the one that this waits for.
    pub(super) fn is_for(&self, job: &Job) -> bool {
        job.ticket.as_ptr() == Arc::as_ptr(&self.0)
    }

    /// Whether the job was lost on the way, as by a panic.
    pub(super) fn is_lost(&self) -> bool {
        Arc::weak_count(&self.0) == 0
    }
}

/// Drawing to [`run`](Self::run) on a worker thread, and then to give back to the screen.
#[must_use]
pub(crate) struct Job {
    renderings: Vec<Rendering>,
    ticket: Weak<()>,
}

/// What came of starting to draw.
pub(super) enum Started {
    /// It was quick, and is done.
    Done(Job),
    Pending(Ticket, Job),
}

impl Job {
    /// Does `renderings` at once if they are likely to take under `time` microseconds.
    pub(super) fn start(mut renderings: Vec<Rendering>, time: f64) -> Started {
        let ticket = Ticket(Arc::new(()));
        let is_quick = renderings
            .iter()
            .all(|rendering| rendering.is_quicker_than(time));
        if is_quick {
            renderings.iter_mut().for_each(Rendering::run_here);
        }
        let job = Self {
            renderings,
            ticket: Arc::downgrade(&ticket.0),
        };
        if is_quick {
            Started::Done(job)
        } else {
            Started::Pending(ticket, job)
        }
    }

    /// Draws, unless the screen stops waiting meanwhile.
    pub(crate) fn run(mut self) -> Self {
        for rendering in &mut self.renderings {
            rendering.run_in_parallel(&|| self.ticket.strong_count() > 0);
        }
        self
    }

    /// What it has drawn.
    pub(super) fn into_patches(self) -> impl Iterator<Item = Patch> {
        self.renderings
            .into_iter()
            .flat_map(|rendering| rendering.patches)
    }
}
