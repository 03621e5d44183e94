//! The words for faults and failures. Their English is the library's own.

use super::{Language, chinese_errors, sentence};
use crate::format::numbers::{counted, grouped};
use crate::format::read::Damage;
use crate::tasks::TaskError;
use crate::tasks::check::{Fault, Report};
use crate::tasks::queens::QueensError;

phrases! {
    failure_title[&TaskError] {
        TaskError::Read(_) => "Not opened", "未能打开";
        TaskError::Output(_) => "Not saved", "未能保存";
        _ => "Not done", "未能完成";
    }
    delete_the_checkpoint: "Delete that file to count from the start.", "删除该文件即可从头计数。";

    check_a_file: "Check a file…", "检查文件…";
    about_checking:
        "Is every board complete and valid, does any repeat, and does each solve its puzzle?",
        "检查每个终盘是否完整、正确，有无重复，以及是否为对应题目的解。";
    boards_to_check: "Boards", "终盘";
    their_puzzles: "Their puzzles, if any", "对应的题目（可选）";
    choose_boards: "Choose boards…", "选择终盘…";
    choose_puzzles: "Choose puzzles…", "选择题目…";
    none_chosen: "None chosen", "未选择";
    checking: "Checking…", "正在检查…";
    nothing_is_wrong: "Nothing is wrong", "没有发现问题";
    boards_read: "Boards read", "读到的终盘";
    distinct_boards: "Valid and distinct", "正确且不重复";
    first_faults: "The first faults", "最先发现的问题";
}

impl Language {
    pub fn failure(self, error: &TaskError) -> String {
        let message = self.pick(sentence(error), chinese_errors::failure(error) + "。");
        match error {
            // These start with a path, whose case must stay.
            TaskError::Queens(
                QueensError::Damaged { .. } | QueensError::OtherCheckpoint { .. },
            ) => {
                format!(
                    "{} {}",
                    self.pick(format!("{error}."), message),
                    self.delete_the_checkpoint()
                )
            }
            _ => message,
        }
    }

    pub fn damage(self, damage: &Damage) -> String {
        self.pick(sentence(damage), chinese_errors::damage(damage) + "。")
    }

    pub fn fault(self, fault: &Fault) -> String {
        self.pick(sentence(fault), chinese_errors::fault(fault) + "。")
    }

    pub fn check_verdict(self, faults: u64) -> String {
        match faults {
            0 => self.nothing_is_wrong().into(),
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
