//! Undo and redo, as a list of whole states.

use std::mem;

/// The present state `T` of something being edited, with the states before and after it.
///
/// Edits of one kind `K` in a row, such as the steps of a held key, form a *run*, which is undone
/// as one step.
#[derive(Debug)]
pub(crate) struct History<T, K> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
    run: Option<Run<T, K>>,
}

/// The latest step, while more edits can join it.
#[derive(Debug)]
struct Run<T, K> {
    kind: K,
    /// What could be redone before it began, which comes back if it is cancelled.
    displaced_future: Vec<T>,
}

impl<T, K: Copy + PartialEq> History<T, K> {
    /// A history that starts at `state`.
    pub(crate) fn new(state: T) -> Self {
        Self {
            past: Vec::new(),
            present: state,
            future: Vec::new(),
            run: None,
        }
    }

    /// The state as it is now.
    pub(crate) fn present(&self) -> &T {
        &self.present
    }

    /// Makes `state` the present, as a new step unless it carries on a run of the same `kind`.
    /// An edit of no kind is always a step of its own.
    pub(crate) fn commit(&mut self, state: T, kind: Option<K>) {
        let before = mem::replace(&mut self.present, state);
        if !kind.is_some_and(|kind| self.is_in_run(kind)) {
            self.past.push(before);
            let displaced_future = mem::take(&mut self.future);
            self.run = kind.map(|kind| Run {
                kind,
                displaced_future,
            });
        }
    }

    /// Makes `state` the present with no step to undo, as for a change of selection. It ends the run.
    pub(crate) fn amend(&mut self, state: T) {
        self.present = state;
        self.end_run();
    }

    /// Makes the next edit a new step, whatever its kind.
    pub(crate) fn end_run(&mut self) {
        self.run = None;
    }

    /// The state that the run under way began from, if it is of this `kind`.
    pub(crate) fn before_run(&self, kind: K) -> Option<&T> {
        self.past.last().filter(|_| self.is_in_run(kind))
    }

    /// Ends the run under way; if it is of this `kind`, as though it had never begun.
    pub(crate) fn cancel_run(&mut self, kind: K) {
        if let Some(run) = self.run.take()
            && run.kind == kind
            && let Some(before) = self.past.pop()
        {
            self.present = before;
            self.future = run.displaced_future;
        }
    }

    /// Whether there is a step to undo.
    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a step to redo.
    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Goes one step back, if there is one.
    pub(crate) fn undo(&mut self) {
        self.end_run();
        if let Some(state) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, state));
        }
    }

    /// Goes one step forward, if there is one.
    pub(crate) fn redo(&mut self) {
        self.end_run();
        if let Some(state) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, state));
        }
    }

    /// Whether a run of this `kind` is under way.
    fn is_in_run(&self, kind: K) -> bool {
        self.run.as_ref().is_some_and(|run| run.kind == kind)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    /// A history that starts at 0, after edits of these `kinds` that lead to 1, 2 and so on.
    fn after(kinds: &[Option<char>]) -> History<u32, char> {
        let mut history = History::new(0);
        for (state, &kind) in (1..).zip(kinds) {
            history.commit(state, kind);
        }
        history
    }

    /// The present state, and then each one that undo leads to.
    fn undo_all(history: &mut History<u32, char>) -> Vec<u32> {
        let mut states = vec![*history.present()];
        while history.can_undo() {
            history.undo();
            states.push(*history.present());
        }
        states
    }

    #[test]
    fn undo_and_redo_walk_the_steps_and_stop_at_the_ends() {
        let mut history = after(&[None, None]);
        assert_eq!(undo_all(&mut history), [2, 1, 0]);
        history.undo();
        assert_eq!(*history.present(), 0);
        (0..3).for_each(|_| history.redo());
        assert_eq!((*history.present(), history.can_redo()), (2, false));
    }

    #[test]
    fn only_edits_of_one_kind_in_a_row_are_one_step() {
        let (a, b) = (Some('a'), Some('b'));
        assert_eq!(
            undo_all(&mut after(&[a, a, b, a, None, a])),
            [6, 5, 4, 3, 2, 0]
        );
    }

    #[test]
    fn anything_between_two_edits_ends_their_run() {
        let interruptions: [fn(&mut History<u32, char>); 3] = [
            History::end_run,
            |history| history.amend(1),
            |history| {
                history.undo();
                history.redo();
            },
        ];
        for interrupt in interruptions {
            let mut history = after(&[Some('a')]);
            interrupt(&mut history);
            history.commit(2, Some('a'));
            assert_eq!(undo_all(&mut history), [2, 1, 0]);
        }
    }

    #[test]
    fn amending_is_no_step_and_keeps_the_redo() {
        let mut history = after(&[None]);
        history.undo();
        history.amend(7);
        assert_eq!(*history.present(), 7);
        assert!(history.can_redo() && !history.can_undo());
    }

    #[test]
    fn a_new_step_frees_what_could_be_redone() {
        let undone = Rc::new(1);
        let mut history = History::<_, char>::new(Rc::new(0));
        history.commit(undone.clone(), None);
        history.undo();
        history.commit(Rc::new(2), None);
        assert_eq!((history.can_redo(), Rc::strong_count(&undone)), (false, 1));
    }

    #[test]
    fn a_cancelled_run_leaves_the_history_as_it_was() {
        let mut history = after(&[None, None]);
        history.undo();
        history.commit(8, Some('a'));
        history.commit(9, Some('a'));
        assert_eq!(history.before_run('a'), Some(&1));
        history.cancel_run('a');
        history.redo();
        assert_eq!(undo_all(&mut history), [2, 1, 0]);
    }

    #[test]
    fn a_run_of_another_kind_is_not_cancelled() {
        let mut history = after(&[Some('a')]);
        assert_eq!(history.before_run('b'), None);
        history.cancel_run('b');
        assert_eq!(undo_all(&mut history), [1, 0]);
    }
}
