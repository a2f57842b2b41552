//! Going back to an earlier generation, which can only be done by running to it again.

use super::{World, frontier::Frontier};
use crate::{
    grid::step::{Grid, Witness},
    grid::storage::{OutOfMemory, Storage},
};

impl<S: Storage> World<S> {
    /// If the grid is known to repeat for ever, goes back to the first generation of its cycle,
    /// and returns the period.
    ///
    /// That means replaying some of the run, which goes on while `proceed` says so. If it is cut
    /// short, the result is `None` and the world is at some earlier generation.
    ///
    /// # Errors
    ///
    /// If the replay needs `spare`, and that has no room for the grid.
    pub fn rewind_with(
        &mut self,
        spare: &mut Grid<impl Storage>,
        proceed: impl FnMut() -> bool,
    ) -> Result<Option<u64>, OutOfMemory> {
        let Some(period) = self.final_period() else { return Ok(None) };
        let known = (self.edge_generation, self.edge_age, self.cycle.drift);
        let has_arrived = match self.cycle.start {
            Some(start) => self.replay_to(start, proceed),
            None => self.replay_to_cycle(period, spare, proceed)?,
        };
        if has_arrived {
            (self.edge_generation, self.edge_age, self.cycle.drift) = known;
            (self.cycle.period, self.cycle.start) = (Some(period), Some(self.generation));
        }
        Ok(has_arrived.then_some(period))
    }

    /// Arrives by a step, so that the generation before is the true one too.
    fn replay_to(&mut self, generation: u64, mut proceed: impl FnMut() -> bool) -> bool {
        if self.cycle.snapshot_age < generation && !self.is_unbounded() {
            self.grid.edit().copy_from(self.cycle.snapshot.plane());
            (self.generation, self.age) = (self.cycle.snapshot_age, self.cycle.snapshot_age);
            (self.cycle.period, self.cycle.start) = (None, None);
        } else {
            self.restart();
        }
        while self.generation < generation && self.halt.is_none() && proceed() {
            self.step();
        }
        self.generation == generation
    }

    /// Two copies that are a period apart first agree where the cycle starts.
    fn replay_to_cycle(
        &mut self,
        period: u64,
        ahead: &mut Grid<impl Storage>,
        mut proceed: impl FnMut() -> bool,
    ) -> Result<bool, OutOfMemory> {
        ahead.reset(self.first.size())?;
        ahead.physics = self.grid.physics;
        ahead.edit().copy_from(self.first.plane());
        let mut frontier = self.is_unbounded().then(|| Frontier::of(ahead));
        let (mut lead, mut difference) = (0, Witness::NONE);
        self.restart();
        loop {
            let has_met = lead == period
                && match &mut frontier {
                    Some(frontier) => frontier.survey(ahead) == self.frontier.survey(&self.grid),
                    None => !difference.finds_difference(ahead, self.grid().plane()),
                };
            if has_met || !proceed() {
                return Ok(has_met);
            }
            match &mut frontier {
                // These generations have been within the limit once.
                Some(frontier) => _ = frontier.advance(ahead).map_err(|_| OutOfMemory)?,
                None => ahead.step(),
            }
            if lead < period {
                lead += 1
            } else {
                self.step()
            }
            if self.halt.is_some() {
                return Err(OutOfMemory);
            }
        }
    }
}
