//! The words for faults and failures.

use crate::format::read::Damage;
use crate::tasks::TaskError;
use crate::tasks::check::{Fault, Report};
use crate::tasks::queens::QueensError;
use crate::text::numbers::{counted, grouped};
use crate::text::{Language, Worded, say};

impl Language {
    pub fn failure(self, error: &TaskError) -> String {
        match error {
            // These start with a path, whose case must stay.
            TaskError::Queens(
                QueensError::Damaged { .. } | QueensError::OtherCheckpoint { .. },
            ) => say!(self, "unusable-checkpoint", cause = error.words(self)),
            _ => self.sentence(error.words(self)),
        }
    }

    pub fn damage(self, damage: &Damage) -> String {
        self.sentence(damage.words(self))
    }

    pub fn fault(self, fault: &Fault) -> String {
        self.sentence(fault.words(self))
    }

    pub fn check_verdict(self, faults: u64) -> String {
        match faults {
            0 => say!(self, "nothing-is-wrong"),
            _ => self.pick(counted(faults, "fault"), format!("发现 {} 个问题", grouped(faults))),
        }
    }

    pub fn fault_counts(self, Report { counts, .. }: &Report) -> [(&'static str, u64); 7] {
        [
            (self.pick("Unreadable", "无法读取"), counts.unreadable),
            (self.pick("Missing", "缺失"), counts.missing),
            (self.pick("Incomplete", "不完整"), counts.incomplete),
            (self.pick("Invalid", "不正确"), counts.invalid),
            (self.pick("Repeated", "重复"), counts.repeats),
            (self.pick("Not solving their puzzle", "与题目不符"), counts.mismatched),
            (self.pick("Without a partner", "无法配对"), counts.unpaired),
        ]
    }
}

impl Language {
    pub fn failure_title(self, choice: &TaskError) -> String {
        match choice {
            TaskError::Read(_) => say!(self, "failure-title-not-opened"),
            TaskError::Output(_) => say!(self, "failure-title-not-saved"),
            _ => say!(self, "failure-title-not-done"),
        }
    }
}
