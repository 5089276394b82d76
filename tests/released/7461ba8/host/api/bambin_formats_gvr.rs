use bambin_formats::Parsed;
use bambin_formats::gvr::Translation;
use std::fmt::Debug;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

const _: fn(&Translation) -> &String = |it| &it.text;
const _: fn(&Translation, Range<usize>) -> Range<usize> = Translation::origin;
implements!(Translation: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone);
implements!(Translation: Debug + Default + PartialEq + Eq);

const _: fn(&str) -> Parsed<Translation> = bambin_formats::gvr::translate;
