//! Opening a world, which may be a script.

use bambin_formats::{Format, Reading, world};
use bambin_messages::error;

use super::{Builder, Interpreter};
use crate::runtime::{Runtime, reading};
use crate::{Error, Source, World};

impl Builder {
    /// Reads a world, as [`formats::read_world`](crate::formats::read_world) does.
    ///
    /// A `.scm` script runs with this builder's seed, limits, language and files. What it writes
    /// and draws is dropped.
    ///
    /// ```
    /// use bambin::{Interpreter, Source};
    ///
    /// let script = Source::new("pré.scm", "(poser-dans-le-monde (hasard 10) 0 'fleur)");
    /// let world = Interpreter::builder().seed(3).read_world(&script).into_result()?;
    /// assert_eq!(world.count("fleur"), 1);
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn read_world(self, source: &Source) -> Reading<World> {
        self.read_seeded_world(source).0
    }

    /// As [`read_world`](Self::read_world), and whether the result depends on the seed.
    pub fn read_seeded_world(self, source: &Source) -> (Reading<World>, bool) {
        if Format::of(source.name()) != Some(Format::Script) {
            return (Reading::new(world::read(source.text()), source), false);
        }
        let mut interpreter = self.build_silent();
        (run(&mut interpreter, source), interpreter.has_drawn())
    }

    fn build_silent(self) -> Interpreter {
        let mut interpreter = self.without_frames().output(std::io::sink()).build();
        interpreter.runtime.begin_run();
        interpreter
    }
}

/// Runs a script that a program loads: under its limits, and on what is left of its fuel.
pub(super) fn run_for(caller: &mut Runtime, script: &Source) -> Result<World, Error> {
    let mut builder = Builder::default().language(caller.language).limits(caller.limits);
    builder.settings.files.clone_from(&caller.loader.files);
    let mut apart = builder.build_silent();
    apart.runtime.calls.open_files = caller.calls.open_files;
    std::mem::swap(&mut apart.runtime.meter, &mut caller.meter);
    let reading = crate::stack::with_room(|| run(&mut apart, script));
    std::mem::swap(&mut apart.runtime.meter, &mut caller.meter);
    reading::accept(caller, reading)
}

fn run(interpreter: &mut Interpreter, script: &Source) -> Reading<World> {
    let world = interpreter.run_within_limits(script).map(|_| interpreter.world().clone());
    if interpreter.runtime.scene.has_hooks() {
        let warning = error!("unused-value", "world-has-procedures", file = script.name());
        interpreter.runtime.warn(warning.at(script.span(0..0)));
    }
    Reading::of(world, interpreter.take_warnings())
}
