use bambin_core::{Direction, Position, World};
use bambin_formats::world::Stretch;
use bambin_formats::{Message, Parsed};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: fn(&World) -> String = bambin_formats::world::write_script;

fn stretch(at: Position, side: Direction, length: i32) -> Stretch {
    Stretch { at, side, length }
}
const _: fn(&Stretch) -> bool = Stretch::is_horizontal;
const _: fn(&Stretch) -> Position = Stretch::last;
implements!(Stretch: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Stretch: Copy + Debug + PartialEq + Eq);

const _: fn(&World) -> Vec<Stretch> = bambin_formats::world::stretches;
const _: fn(&World) -> Result<String, Vec<Message>> = bambin_formats::world::write_wld;
const _: fn(&str) -> Parsed<World> = bambin_formats::world::read;
