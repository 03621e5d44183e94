//! The words of the window as a whole: keys, settings, jobs and questions.

use super::Language;
use crate::format::numbers::{counted, grouped};
use crate::gui::command::{Command, Move, Panel};
use crate::gui::dialogs::Purpose;
use crate::gui::settings::{Theme, Trouble};
use crate::gui::shell::Written;
use crate::gui::worker::Activity;

phrases! {
    command[Command] {
        Command::Show(Panel::Queens) => "Queens", "皇后";
        Command::Show(Panel::Generator) => "Generator", "生成器";
        Command::Show(Panel::Solver) => "Solver", "求解器";
        Command::Go(Move::By(-1)) => "Previous", "上一个";
        Command::Go(Move::By(1)) => "Next", "下一个";
        Command::Go(Move::By(..=0)) => "100 back", "后退 100 个";
        Command::Go(Move::By(_)) => "100 on", "前进 100 个";
        Command::Go(Move::First) => "First", "第一个";
        Command::Go(Move::Last) => "Last", "最后一个";
        Command::Go(Move::To(_)) | Command::GoToNumber => "Go to a number", "跳到指定编号";
        Command::Larger => "A larger queens board", "增大皇后棋盘";
        Command::Smaller => "A smaller queens board", "缩小皇后棋盘";
        Command::Open => "Open puzzles", "打开题目";
        Command::Save => "Save", "保存";
        Command::Copy => "Copy the board shown", "复制当前盘面";
        Command::Paste => "Paste puzzles", "粘贴题目";
        Command::Undo => "Undo", "撤销";
        Command::Redo => "Redo", "重做";
        Command::PlayOrPause => "Play or pause a search", "播放或暂停搜索";
        Command::Cancel => "Cancel a job, or go back", "取消任务或返回";
        Command::ListKeys => "This list", "显示此列表";
    }
    keys: "Keys", "快捷键";
    about_keys:
        "Tab moves between controls, and Enter presses one. While a field or a board has the \
         focus, the keys belong to it, and Esc leaves it.",
        "Tab 在控件之间移动，Enter 按下控件。输入框或盘面获得焦点时，按键由它处理，按 Esc 离开。";
    key_hints(open: String, save: String):
        "Arrow keys browse  ·  {open} opens puzzles  ·  {save} saves  ·  F1 lists every key",
        "方向键翻页  ·  {open} 打开题目  ·  {save} 保存  ·  F1 查看全部快捷键";
    nothing_earlier: "This is the first", "已经是第一个";
    nothing_later: "This is the last", "已经是最后一个";
    number_from_to(least: String, most: String):
        "Enter a whole number from {least} to {most}.", "请输入 {least} 到 {most} 之间的整数。";
    mend_the_number: "Correct the number marked in red first.", "请先改正标红的数字。";
    how_many: "How many", "数量";
    file_size: "File size", "文件大小";
    unknown: "unknown", "未知";
    format: "Format", "格式";
    grid_format: "Grid", "九行";
    line_format: "Line", "单行";
    done: "Done", "完成";
    cancel: "Cancel", "取消";
    dismiss: "Dismiss", "关闭提示";
    start_again: "Start again", "重新开始";

    settings: "Settings", "设置";
    theme: "Theme", "主题";
    theme_name[Theme] {
        Theme::System => "System", "跟随系统";
        Theme::Light => "Light", "浅色";
        Theme::Dark => "Dark", "深色";
    }
    language: "Language", "语言";
    threads: "Threads", "线程数";
    every_core(cores: usize): "Every core ({cores})", "全部核心（{cores} 个）";
    about(version: &str):
        "Gridsmith {version}, free under the MIT licence. The Chinese translation is a model's.",
        "Gridsmith {version}，以 MIT 许可证发布。中文界面由模型翻译。";

    activity[Activity] {
        Activity::Searching => "Searching", "正在搜索";
        Activity::Counting => "Counting", "正在计数";
        Activity::Saving => "Saving", "正在保存";
        Activity::Making => "Making puzzles", "正在出题";
        Activity::Solving => "Solving", "正在求解";
        Activity::Explaining => "Explaining", "正在推理";
        Activity::Comparing => "Comparing", "正在比较";
        Activity::Checking => "Checking", "正在检查";
    }
    resumed_at(percent: u64): "resumed at {percent}%", "从 {percent}% 处继续";
    per_second(rate: String): "{rate} a second", "每秒 {rate} 个";
    time_left(time: String): "{time} left", "剩余 {time}";
    stop: "Stop", "停止";
    cancelled: "Cancelled", "已取消";
    cancelled_nothing_changed: "Cancelled. No file of yours was changed.", "已取消。您的文件没有任何改动。";
    already_saving: "Wait for the save that is running, or cancel it.", "请等待当前保存完成，或先取消它。";
    will_be_saved(name: String):
        "{name} will be written when the last puzzle is done.", "最后一道题完成后将写入 {name}。";
    show_in_folder: "Show in folder", "在文件夹中显示";
    drop_to_solve: "Drop the file to solve it", "松开即可求解此文件";

    stop_the_job: "Stop the job?", "要停止任务吗？";
    job_would_be_lost:
        "A job is still running. An unfinished file is not written; a count goes on later from \
         where it stopped.",
        "任务仍在运行。未完成的文件不会写入；计数下次会从停下的地方继续。";
    keep_going: "Keep going", "继续运行";
    close_gridsmith: "Close Gridsmith?", "要关闭 Gridsmith 吗？";
    close: "Close", "关闭";
    keep_open: "Keep open", "不关闭";
    discard_typing: "Discard what you typed?", "要放弃已输入的内容吗？";
    typing_would_be_lost: "The digits that you typed into the grid are not saved.", "您在盘面中输入的数字尚未保存。";
    puzzles_would_be_lost: "The puzzles that were made are not saved.", "已生成的题目尚未保存。";
    discard: "Discard", "放弃";
    keep_typing: "Keep them", "保留";

    dialog_title[Purpose] {
        Purpose::OpenPuzzles => "Open puzzles", "打开题目";
        Purpose::CheckBoards => "Check a file", "检查文件";
        Purpose::CheckAgainst => "Choose the puzzles", "选择题目";
        Purpose::SaveSolutions => "Save solutions", "保存解";
        Purpose::SaveBoards => "Save boards", "保存终盘";
        Purpose::SavePuzzles => "Save puzzles", "保存题目";
        Purpose::SaveResults => "Save results", "保存结果";
        Purpose::SaveTyped => "Save puzzle", "保存题目";
        Purpose::PrintPuzzles | Purpose::PrintResults => "Export PDF", "导出 PDF";
    }
    waiting_for_dialog: "Choose a file in the dialog.", "请在对话框中选择文件。";
    no_dialog_service:
        "This desktop offers no file dialog; installing xdg-desktop-portal or zenity adds one. \
         Type the file's path instead.",
        "此桌面没有文件对话框；安装 xdg-desktop-portal 或 zenity 即可使用。请直接输入文件路径。";
    path: "Path", "路径";
    type_a_path: "Type a path first.", "请先输入路径。";
    open_path: "Open", "打开";
    save_path: "Save", "保存";
    file_exists: "A file of that name exists already.", "已存在同名文件。";
    replace: "Replace", "替换";

    export_pdf: "Export PDF…", "导出 PDF…";
    about_pdf: "Numbered puzzles with their levels, and the answers at the back.", "题目带编号和难度，答案附在最后。";
    puzzles_per_page: "Puzzles a page", "每页题数";
    paper: "Paper", "纸张";
    export: "Export…", "导出…";
    too_many_pages(pages: String, most: String, count: String):
        "A PDF has at most {pages} pages. This way that is {most} puzzles, not {count}.",
        "PDF 最多 {pages} 页，按此排版可容纳 {most} 道题，放不下 {count} 道。";

    cannot_start(cause: &str):
        "Gridsmith cannot open its window: it needs a display and OpenGL ({cause}).\n\
         Its work can also be done without a window: run gridsmith-cli --help.",
        "Gridsmith 无法打开窗口：需要显示器和 OpenGL（{cause}）。\n\
         不用窗口也能完成这些工作：请运行 gridsmith-cli --help。";
    settings_damaged(cause: &str, kept_as: Shown):
        "The settings were damaged ({cause}), so the defaults are in use. The old file is kept as {kept_as}.",
        "设置文件已损坏（{cause}），现使用默认设置。原文件已保留为 {kept_as}。";
    settings_unreadable(path: Shown, cause: &str):
        "{path} cannot be read ({cause}). The defaults are in use, and changes will not be saved.",
        "无法读取 {path}（{cause}）。现使用默认设置，更改不会保存。";
    settings_newer(path: Shown):
        "{path} is from a newer Gridsmith. The defaults are in use, and changes will not be saved.",
        "{path} 来自更新版本的 Gridsmith。现使用默认设置，更改不会保存。";
    settings_not_saved(cause: String): "The settings are not being saved. {cause}", "设置无法保存。{cause}";
}

type Shown<'a> = std::path::Display<'a>;

impl Language {
    pub fn settings_trouble(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Damaged { cause, kept_as } => self.settings_damaged(cause, kept_as.display()),
            Trouble::Unreadable { path, cause } => self.settings_unreadable(path.display(), cause),
            Trouble::Newer { path } => self.settings_newer(path.display()),
            Trouble::NotSaved(error) => self.settings_not_saved(self.failure(error)),
        }
    }

    pub fn saved(self, written: Written) -> String {
        let (count, english, chinese) = match written {
            Written::Solutions(count) => (count, "solution", "个解"),
            Written::Boards(count) => (count, "board", "个终盘"),
            Written::Puzzles(count) => (count, "puzzle", "道题"),
            Written::Results(count) => (count, "result", "条结果"),
        };
        self.pick(
            format!("Saved {}", counted(count, english)),
            format!("已保存 {} {chinese}", grouped(count)),
        )
    }
}
