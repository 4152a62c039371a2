//! The pixels of the page and the shapes that stand still, which follow the drawing as fast as they can.

use std::rc::Rc;
use std::sync::Arc;

use cairo::Error;
use kurbo::{Affine, Vec2};

use super::image::{Image, Scale};
use super::job::{FIRST_SIGHT, Job, QUICK, Started, Ticket};
use super::rendering::Paper;
use super::sheet::{Content, Plan, Sheet};
use super::viewport::Viewport;
use crate::paint::render::rasters::Rasters;

/// Which of the two sheets is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Which {
    Detail,
    Overview,
}

/// A job that a worker has.
struct Pending {
    which: Which,
    plan: Plan,
    ticket: Ticket,
}

/// The page's pixels. A sheet changes all at once, so it never shows half of a change.
#[derive(Default)]
pub(super) struct PagePixels {
    /// What they are to show.
    wanted: Content,
    /// What the window shows.
    detail: Sheet,
    /// All of the page, small, to fill in for what the detail lacks after a pan or a zoom.
    overview: Option<Sheet>,
    /// The tiles from before the page was cropped or resized, until all of it has been drawn anew.
    carried: Vec<Rc<Image>>,
    pending: Option<Pending>,
}

impl PagePixels {
    /// What they are to show.
    pub(super) fn wanted(&self) -> &Content {
        &self.wanted
    }

    /// What they show.
    pub(super) fn shown(&self) -> &Content {
        &self.detail.content
    }

    /// Whether a worker is drawing what the window should show.
    pub(super) fn is_behind(&self) -> bool {
        self.pending
            .as_ref()
            .is_some_and(|pending| pending.which == Which::Detail)
    }

    /// Makes `paper` what they are to show.
    pub(super) fn want(&mut self, paper: Paper) {
        let before = &self.wanted.paper;
        if !Arc::ptr_eq(&before.drawing, &paper.drawing) || before.grid != paper.grid {
            let revision = self.wanted.revision + 1;
            self.wanted = Content { paper, revision };
        }
    }

    /// Starts on the different page of `paper`, with what they had after any `shift` to its place.
    pub(super) fn change_page(&mut self, paper: Paper, shift: Option<Vec2>) {
        let tiles = self.tiles();
        let carried = shift.map(|shift| tiles.map(|tile| Rc::new(tile.shifted(shift))).collect());
        let revision = self.shown().revision;
        self.carried = carried.unwrap_or_default();
        self.detail = Sheet::empty(Content { paper, revision });
        self.overview = None;
        self.cancel();
    }

    /// Its sheets, with the sharpest last.
    fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.overview.iter().chain([&self.detail])
    }

    /// Whether either sheet has all of the page.
    fn has_whole_sheet(&self) -> bool {
        self.sheets().any(Sheet::is_whole)
    }

    /// All its tiles, with the newest and sharpest last.
    fn tiles(&self) -> impl Iterator<Item = &Rc<Image>> {
        self.carried
            .iter()
            .chain(self.sheets().flat_map(Sheet::tiles))
    }

    /// Stops any job.
    pub(super) fn cancel(&mut self) {
        self.pending = None;
    }

    /// Catches up with what is wanted in `viewport`, or gives a job that will.
    pub(super) fn update(&mut self, viewport: Viewport, rasters: &Rasters) -> Option<Job> {
        if self
            .pending
            .as_ref()
            .is_some_and(|pending| self.is_worth_waiting_for(pending, viewport))
        {
            return None;
        }
        self.pending = None;
        self.start(Which::Detail, viewport, rasters).or_else(|| {
            let whole = self.overview_viewport(viewport)?;
            self.start(Which::Overview, whole, rasters)
        })
    }

    /// Takes in `job` if it is the one that it waits for, or else gives it back.
    pub(super) fn receive(&mut self, job: Job) -> Option<Job> {
        match self.pending.take_if(|pending| pending.ticket.is_for(&job)) {
            Some(Pending { which, plan, .. }) => self.apply(which, plan, job),
            None => return Some(job),
        }
        None
    }

    /// The images that show the page in `viewport`: the tiles, or else one made of what there is.
    pub(super) fn images(&self, viewport: Viewport, rasters: &Rasters) -> Vec<Rc<Image>> {
        if self.detail.covers(viewport) {
            let tiles = self
                .detail
                .tiles()
                .filter(|tile| tile.rect.overlaps(viewport.area));
            tiles.cloned().collect()
        } else {
            Vec::from_iter(self.stand_in(viewport, rasters).map(Rc::new))
        }
    }

    /// The page in `viewport`, from tiles of other scales.
    fn stand_in(&self, viewport: Viewport, rasters: &Rasters) -> Result<Image, Error> {
        let area = viewport.area.intersect(self.shown().page(viewport.scale));
        let image = Image::new(area.expand(), viewport.scale)?;
        // Until the whole page has been drawn once, its paper at least can be shown.
        if !self.has_whole_sheet() {
            image.paint(rasters, |painter| {
                painter.paper(&self.shown().paper.drawing)
            })?;
        }
        image.resample(self.tiles(), Affine::IDENTITY)?;
        Ok(image)
    }

    /// Whether the `pending` job still leads towards what is wanted in `viewport`.
    ///
    /// One that is merely out of date does, or a held key would never let any finish.
    fn is_worth_waiting_for(&self, pending: &Pending, viewport: Viewport) -> bool {
        let Pending {
            which,
            plan,
            ticket,
        } = pending;
        let is_current = plan.content.revision == self.wanted.revision;
        if *which == Which::Overview {
            return is_current && self.detail.covers(viewport);
        }
        let is_undone = Arc::ptr_eq(&self.wanted.paper.drawing, &self.shown().paper.drawing);
        let is_useless = is_undone || ticket.is_lost();
        plan.scale == viewport.scale && (is_current || !is_useless)
    }

    /// Where to draw the overview for a window of the size of `viewport`; `None` if none is needed.
    fn overview_viewport(&self, viewport: Viewport) -> Option<Viewport> {
        let page = self.wanted.paper.drawing.size.rect();
        let fitted =
            (viewport.area.width() / page.width()).min(viewport.area.height() / page.height());
        let scale = (self.overview.as_ref().map(|overview| overview.scale))
            .filter(|scale| scale.zoom >= fitted / 2.0)
            .unwrap_or(Scale {
                zoom: fitted,
                density: 1,
            });
        let area = self.wanted.page(scale);
        (!self.detail.is_whole()).then_some(Viewport { scale, area })
    }

    /// Brings one sheet up to date for `viewport`, or gives a job that will.
    fn start(&mut self, which: Which, viewport: Viewport, rasters: &Rasters) -> Option<Job> {
        let sheet = match which {
            Which::Detail => &self.detail,
            Which::Overview => self.overview.get_or_insert_default(),
        };
        let (plan, renderings) = sheet.plan(&self.wanted, viewport, rasters)?;
        let is_new = self.detail.tiles().next().is_none();
        match Job::start(renderings, if is_new { FIRST_SIGHT } else { QUICK }) {
            Started::Done(job) => {
                self.apply(which, plan, job);
                None
            }
            Started::Pending(ticket, job) => {
                self.pending = Some(Pending {
                    which,
                    plan,
                    ticket,
                });
                Some(job)
            }
        }
    }

    /// Makes one sheet what `plan` says, with what `job` drew.
    fn apply(&mut self, which: Which, plan: Plan, job: Job) {
        if which == Which::Overview {
            self.overview = self
                .overview
                .take()
                .map(|sheet| sheet.after(plan, job.into_patches()));
        } else {
            let new = self.detail.after(plan, job.into_patches());
            let old = std::mem::replace(&mut self.detail, new);
            if self.detail.is_whole() {
                self.overview = None;
            } else if old.is_whole() {
                self.overview = Some(old);
            }
        }
        if self.has_whole_sheet() {
            self.carried.clear();
        }
    }
}
