const _: &str = bambin_prelude::INIT;
const _: &str = bambin_prelude::LIBRARY;
