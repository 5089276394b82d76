//! The options that set the library's [`Limits`].

use std::time::Duration;

use bambin::Limits;
use bambin_messages::MAX_FILE_SIZE;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use crate::decimal::decimal;

const DEFAULT_MEBIBYTES: usize = 512;
const HEADING: &str = "Limits";

#[derive(Args, Clone, Default)]
pub struct LimitOptions {
    #[arg(long, value_name = "N", help_heading = HEADING)]
    max_actions: Option<u64>,
    #[arg(long, alias = "temps", value_name = "SECONDS", help_heading = HEADING)]
    #[arg(value_parser = decimal)]
    timeout: Option<f64>,
    #[arg(long, value_name = "N", help_heading = HEADING, value_parser = up_to(4_000_000))]
    max_depth: Option<usize>,
    #[arg(long, value_name = "MIB", help_heading = HEADING)]
    max_memory: Option<usize>,
    #[arg(long, value_name = "BYTES", help_heading = HEADING)]
    max_output: Option<usize>,
    #[arg(long, value_name = "BYTES", help_heading = HEADING, value_parser = up_to(MAX_FILE_SIZE))]
    max_file_size: Option<usize>,
    #[arg(long, value_name = "N", help_heading = HEADING, value_parser = up_to(512))]
    max_nesting: Option<usize>,
    #[arg(long, value_name = "N", help_heading = HEADING, value_parser = up_to(10_000))]
    pub max_world_side: Option<usize>,
    #[arg(long, value_name = "N", help_heading = HEADING, value_parser = up_to(1_000_000))]
    pub max_walls: Option<usize>,
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

impl LimitOptions {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default().memory(self.memory()).file_size(self.file_size());
        if let Some(actions) = self.max_actions {
            limits = limits.actions((actions > 0).then_some(actions));
        }
        if let Some(seconds) = self.timeout {
            limits = limits.time((seconds > 0.0).then(|| Duration::from_secs_f64(seconds)));
        }
        limits = self.max_depth.into_iter().fold(limits, Limits::depth);
        limits = self.max_output.map(or_endless).into_iter().fold(limits, Limits::output);
        limits = self.max_nesting.into_iter().fold(limits, Limits::nesting);
        limits = self.max_world_side.iter().fold(limits, |all, side| all.world_side(*side as u32));
        self.max_walls.into_iter().fold(limits, Limits::walls)
    }

    /// In bytes.
    pub fn memory(&self) -> usize {
        or_endless(self.max_memory.unwrap_or(DEFAULT_MEBIBYTES)).saturating_mul(1 << 20)
    }

    pub fn file_size(&self) -> usize {
        self.max_file_size.unwrap_or(MAX_FILE_SIZE)
    }
}

fn or_endless(limit: usize) -> usize {
    if limit == 0 { usize::MAX } else { limit }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_option_gives_the_defaults_of_the_library() {
        assert_eq!(super::LimitOptions::default().limits(), bambin::Limits::default());
    }
}
