# Everything that Gridsmith says, in Simplified Chinese. The translation is a model's.

## The language itself

language-name = 简体中文
language-in-settings = Chinese
sentence = { $clause }。
time-us = { $us } 微秒
time-ms = { $ms } 毫秒
time-s = { $s } 秒
time-min-s = { $s ->
    [0] { $min } 分
   *[other] { $min } 分 { $s } 秒
}
time-h-min = { $min ->
    [0] { $h } 小时
   *[other] { $h } 小时 { $min } 分
}
time-d-h = { $d } 天 { $h } 小时

tally-item = { $count } 个{ $name }
tally-join = { $earlier }，{ $next }

## The window as a whole

command-queens = 皇后
command-generator = 数独生成器
command-solver = 数独求解器
command-previous = 上一个
command-next = 下一个
command-100-back = 后退 100 个
command-100-on = 前进 100 个
command-first = 第一个
command-last = 最后一个
command-go-to-a-number = 跳到指定编号
command-up = 增大皇后棋盘；上一条证明或上一个解
command-down = 缩小皇后棋盘；下一条证明或下一个解
command-open-puzzles = 打开题目
command-save = 保存当前内容
command-copy-the-board-shown = 复制当前盘面
command-copy-picture = 复制为图片
command-save-picture = 保存为图片
command-paste-puzzles = 粘贴题目
command-undo = 撤销
command-redo = 重做
command-hint = 下一级提示，或采用建议
command-next-pen = 切换数字与候选数，或换工具
command-fill = 填入候选数，或填充图案
command-check = 标出错误
command-play-or-pause-a-search = 播放或暂停搜索
command-next-dead-end = 运行到下一条死路
command-cancel-a-job-or-go-back = 取消任务或返回
command-zoom-in = 放大
command-zoom-out = 缩小
command-usual-zoom = 缩放到 100%
command-full-screen = 全屏
command-this-list = 显示此列表
keys = 快捷键
about-keys = Tab 在控件之间移动，Enter 按下控件。输入框或盘面获得焦点后，按 Esc 离开。Shift 加数字是候选数。H 和 N 用作数字时，请改用 F7 和 F8。
nothing-earlier = 已经是第一个
nothing-later = 已经是最后一个
# The fonts are cut to this file, and a number may be typed in these: ０１２３４５６７８９，
number-from-to = 请输入 { $least } 到 { $most } 之间的整数。
mend-the-number = 请先改正标红的数字，它可能在“更多”里。
how-many = 数量
file-size = 文件大小
unknown = 未知
format = 格式
grid-format = 九行
line-format = 单行
csv-format = CSV
shapes-need-json = f-puzzles JSON，可保留区域和虚线框
done = 完成
cancel = 取消
dismiss = 关闭提示
start-again = 重新开始
more = 更多

settings = 设置
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
language = 语言
zoom = 缩放
percent = { $percent }%
zoomed = 缩放：{ $percent }%
no-room-to-zoom = 窗口太小，放不下 { $wanted }%；加大窗口之前按 { $used }% 显示。
threads = 线程数
every-core = 全部核心（{ $cores } 个）
about = Gridsmith { $version }，以 MIT 许可证发布。中文界面由模型翻译。

activity-searching = 正在搜索
activity-counting = 正在计数
activity-measuring = 正在测量
activity-saving = 正在保存
activity-making = 正在出题
activity-filling = 正在填充图案
search-of-at-most = 第 { $number } 次搜索，最多 { $most } 次
activity-solving = 正在求解
activity-explaining = 正在推理
activity-comparing = 正在比较
activity-checking = 正在检查
resumed-at = 从 { $percent }% 处继续
per-second = 每秒 { $rate } 个
tries-so-far = 已尝试 { $tries } 次
time-left = 剩余 { $time }
stop = 停止
cancelled-nothing-changed = 已取消。您的文件没有任何改动。
already-saving = 请等待当前保存完成，或先取消它。
will-be-saved = 最后一道题完成后将写入 { $name }。
not-written = 任务在最后一道题之前停止，因此没有写入 { $name }。
show-in-folder = 在文件夹中显示
saved-solutions = 已保存 { $count } 个解
saved-boards = 已保存 { $count } 个盘面
saved-puzzles = 已保存 { $count } 道题
saved-results = 已保存 { $count } 条结果
saved-steps = 已保存 { $count } 步
saved-report = 已保存报告
saved-game = 已保存进度
drop-to-solve = 松开即可求解此文件
drop-to-check = 松开即可检查这些文件或文件夹

stop-the-job = 要停止任务吗？
job-would-be-lost = 任务仍在运行。未完成的文件不会写入；计数下次会从停下的地方继续。
about-stopping = 未完成的文件不会写入。已找到的题目可以保留，计数下次会从停下的地方继续。
keep-going = 继续运行
close-gridsmith = 要关闭 Gridsmith 吗？
close = 关闭
keep-open = 不关闭
do-not-save = 不保存
save-first = 保存…
typing-would-be-lost = 进度和草稿在这里无法自动保存，需各存为一个文件。
puzzles-would-be-lost = { $sets ->
    [1] 已生成的题目尚未保存。
   *[other] 已生成的 { $sets } 批题目尚未保存。每批保存为一个文件。
}

dialog-title-open-puzzles = 打开题目
dialog-title-check-a-folder = 检查文件夹
dialog-title-save-the-grades = 保存检查结果
dialog-title-choose-the-puzzles = 选择题目
dialog-title-save-solutions = 保存解
dialog-title-save-the-board = 保存棋盘
dialog-title-save-the-table = 保存表格
dialog-title-save-boards = 保存终盘
dialog-title-save-puzzles = 保存题目
dialog-title-save-results = 保存结果
dialog-title-print = 打印到文件
dialog-title-save-picture = 保存图片
file-type-text = 文本
file-type-csv = CSV 表格
file-type-json = f-puzzles JSON
file-type-json-lines = f-puzzles JSON，每行一道题
file-type-game = Gridsmith 存档
file-type-pdf = PDF 文档
file-type-svg = SVG 矢量图
file-type-png = PNG 图片
waiting-for-dialog = 请在对话框中选择文件。
no-dialog-service = 此桌面没有文件对话框；安装 xdg-desktop-portal 或 zenity 即可使用。请直接输入文件路径。
path = 路径
type-a-path = 请先输入路径。
open-path = 打开
save-path = 保存
file-exists = 已存在同名文件。
replace = 替换

print = 打印…
title-choice = 标题
name-line-choice = 姓名和日期栏
first-number-choice = 起始题号
answers-back = 附在最后
answers-none = 不含答案
answers-only = 只印答案
sections-choice = 每个难度另起一页
sections-auto = 同一难度的题目连在一起时
sections-level = 总是，由易到难排列
sections-none = 从不
no-page-yet = 题目准备好后即可预览。
page-of = 第 { $number } 页，共 { $total } 页
of-pages = 共 { $total } 页
puzzles-per-page = 每页题数
fewer-fit = 这类题目（{ $genre }）每页只排 { $count } 道，以便书写。
paper = 纸张
paper-a4 = A4
paper-letter = 美式信纸
paper-a5 = A5
paper-legal = Legal
paper-6x9 = 6 × 9 英寸
export = 导出…
picture = 图片
picture-tip = 把盘面复制或保存为图片
save-picture-as = 保存为 { $format }…
picture-copied = 已把盘面复制为图片。
no-board-to-picture = 屏幕上没有可以做成图片的盘面。
saved-pictures = 已保存 { $count } 张图片

cannot-start =
    Gridsmith 无法打开窗口：需要显示器和 OpenGL（{ $cause }）。
    不用窗口也能完成这些工作：请运行 gridsmith-cli --help。
settings-damaged = 设置文件已损坏，现使用默认设置。原文件已保留为 { $kept_as }。
settings-unreadable = 无法读取 { $path }。现使用默认设置，更改不会保存。
settings-newer = { $path } 来自更新版本的 Gridsmith。现使用默认设置，更改不会保存。
settings-not-saved = 设置无法保存。{ $cause }
game-kept-aside = 一个存档已损坏：{ $cause }。原文件已保留为 { $kept_as }。
game-left-alone = { $path } 未能打开，已原样保留：{ $cause }。
games-not-saved = 进度和草稿无法自动保存。{ $cause }
notices-of-games = 进度和草稿：{ $count } 条通知

## The Queens panel, and the player

board-size = 棋盘大小
total-solutions = { $count } 个解
solutions-published = 引自 OEIS 公布的数字
counting-solutions = 正在计算解的总数…
total-unknown = 解的总数未知
count = 计数
stop-counting = 停止计数
count-tip = 停止后再次计数，会从停下的地方继续。
go-on-counting = 从 { $percent }% 处继续计数
count-stopped = 计数停在 { $percent }%
count-can-go-on = { $size } 皇后的进度已保留，回到那个棋盘即可继续。
go-back-and-count = 返回并继续计数
distinct-under-symmetry = 对称的解只算一个
distinct-tip = 旋转或翻转后相同的解，只保留最靠前的一个。
no-pins-with-distinct = 对称与固定皇后不能同时使用：旋转会移动皇后
columns = 各行皇后所在的列
copy-columns = 复制列号
clear-pins = 清除固定
watch-the-search = 演示搜索过程
what-to-save = 保存内容
all-solutions = 全部
only-the-first = 前若干个
queens-format-board = 棋盘
queens-format-columns = 列号
save-solutions = 保存解…
random = 随机
hints-queens = 左右键翻页  ·  上下键改变大小  ·  { $copy } 复制这个解  ·  { $save } 保存  ·  F1 查看全部快捷键
hints-table = { $copy } 复制表格  ·  { $save } 保存表格  ·  Esc 返回  ·  F1 查看全部快捷键
how-it-grows = 增长有多快
growth-terms = 刚刚在本机用单线程测得。很快的运行会重复多次，取最短的用时。
growth-patience = 测到某个大小的用时达到
measure-again = 重新测量
copy-table = 复制表格
chart = 图表
textbook = 教科书算法
our-search = Gridsmith
textbook-steps = 教科书算法步数
solutions-column = 解数
growth-about-textbook = 即演示中的搜索：用三个数组，每次尝试一格。每次尝试、回退、死路和解都算一步。
growth-about-ours = 用位掩码一次处理整行，跳过镜像，棋盘较大时把上下两半拼接起来。它没有同类的步数可计。
growth-chart = 根据表格绘制的图表
growth-time-title = 数出全部解的用时
growth-counts-title = 步数与解数
growth-across = N（皇后数）
log-scale = 对数刻度：每条线是下一条的十倍

solution-of = 第 { $number } 个解，共 { $total } 个
solution-number = 第 { $number } 个解
solution-from-the-end = 倒数第 { $number } 个解
last-solution = 最后一个解
a-solution = 其中一个解
no-solution = 无解
searching = 正在搜索…
search-cancelled = 搜索已取消
esc-stops-the-search = 正在搜索… 按 Esc 取消
total-is-published = 总数引自已公布的数字
no-way-to-place = 在这个棋盘上放 { $size } 个皇后，总会互相攻击
how-to-pin = 点击格子可在该处固定一个皇后
how-to-unpin = 点击已固定的皇后可取消固定
pins-attack = 划了斜线的固定皇后互相攻击
pins-have-no-completion = 没有一个解能包含所有固定的皇后

about-textbook-search = 它总是搜索整个棋盘，不考虑固定的皇后和对称。
back-to-solutions = 返回浏览解
save-this-board = 保存当前棋盘…
hints-queens-watch = 空格键播放  ·  左右键单步  ·  D 运行到死路  ·  End 运行到下一个解  ·  { $copy } 复制、{ $save } 保存  ·  Esc 返回
safe-square = 安全
attacked-square = 受攻击
true-in-array = 数组中为真
just-placed = 刚放下
tried-but-attacked = 已尝试，但受到攻击
taken-back = 已收回
square-is-attacked = 第 { $row } 行第 { $column } 列受到第 { $rows } 行{ $count ->
    [1] 的皇后
   *[other] 各皇后
}攻击
queen-placed = 在第 { $row } 行第 { $column } 列放下皇后
queen-taken-back = 收回第 { $row } 行第 { $column } 列的皇后
no-safe-square = 死路：第 { $row } 行没有安全的格子
every-row-has-a-queen = 每一行都有皇后了
array-is-clear = { $name }[ ] 全部为假
array-is-true-at = { $name }[ ] 在 { $indices } 处为真
search-summary = { $size } × { $size }：{ $count } 个解
squares-tried = 尝试的格子
queens-placed = 放下的皇后
code-queens =
    fill(r):
      若 r > N：得到一个解，返回 @solution
      c 从 1 到 N：
        若 column[c] 或 rising[r + c] @reject
            或 falling[r − c]：换下一个 c @reject
        在第 r 行第 c 列放下皇后 @place
        把这三项设为真 @place
        fill(r + 1)
        把这三项设为假 @retreat
        收回皇后 @retreat
      若没有安全的 c：死路 @dead-end

play = 播放
pause = 暂停
rewind = 回到开头
step-back = 后退一步
step-forward = 前进一步
run-to-solution = 运行到下一个解
speed = 每秒 { $steps } 步
speed-slider = 速度
steps = 步数
dead-ends = 死路
step-number = 第 { $number } 步
how-to-play = 按空格键播放，按方向键单步
search-has-ended = 搜索已结束
timeline = 时间轴：{ $length }
steps-in-all = 共 { $count } 步
steps-at-least = { $count } 步以上
search-tree = 搜索树
about-search-tree = 通往当前选择的路径在右侧，之前尝试过的在它左边，最早的部分折叠成三角形。点击节点即可跳到那一步。
tree-choices = { $count } 次选择
tree-dead-ends = { $count } 条死路
tree-deductions = { $count } 次推理
tree-folded = 已折叠
node-start = 开始
node-row = 第 { $row } 行
node-round = 第 { $number } 轮
node-several = 更早的几次选择
node-queen = 第 { $row } 行第 { $column } 列的皇后
node-digit = 第 { $row } 行第 { $column } 列填 { $digit }
node-at-step = { $choice } · 第 { $step } 步

## The Generator panel

product-boards = 终盘
product-puzzles = 题目
hints-boards = 左右键翻页  ·  { $copy } 复制这个终盘  ·  { $save } 全部保存  ·  F1 查看全部快捷键
hints-puzzles = 左右键翻页  ·  { $copy } 复制这道题  ·  { $save } 全部保存  ·  F1 查看全部快捷键
kind = 种类
kind-varied = 多样
kind-shift = 平移
about-kind-varied = 结构各不相同的终盘，不会重复。
about-kind-shift = 由一行平移得到的终盘，不会重复。
top-left-digit = 左上角数字
any = 不限
seed = 种子
new-seed = 新种子
seed-tip = 种子和选项相同，得到的文件就相同。保存之后再更改选项会换用新种子，除非种子是您输入的。
save-boards = 保存终盘…
board-of = 第 { $number } 个终盘，共 { $total } 个
preview-of-the-file = 文件中保存的就是这些终盘
looking-for-a-board = 正在寻找终盘…
large-orders-take-long = 大盘面和某些规则需要一些时间。可以随时取消，并保留已找到的题目。
nothing-to-preview = 没有可显示的内容

level = 难度
levels-tip = 选择多个难度时，题目数量平均分配，从最简单的开始。
level-ratings = 评分 { $range }
hardest-step-choice = 最难的一步
rating-choice = 评分
rating-tip = 请输入一个评分或范围，例如 3.0-4.5。评分从 1.0 到 9.5。
symmetry = 对称
symmetry-none = 无
symmetry-half-turn = 中心对称
symmetry-mirror = 左右对称
symmetry-diagonal = 对角对称
limit-clues = 提示数范围
limit-clues-tip = 不指定时，题目只保留必需的提示数。
fewest-clues = 至少
most-clues = 至多
range-of-blanks = { $fewest } 到 { $most } 个空格
with-blanks = { $clues }，{ $blanks }
blanks = { $count } 个空格
save-puzzles = 保存题目…
ready-to-make = 可以开始出题
make-puzzles = 开始出题
looking-for-puzzles = 正在寻找题目…
rare-orders-take-long = 提示数很少的题目十分罕见，可能需要很久。您可以随时取消，并保留已找到的题目。
order-proves-rare = 已尝试 { $tries } 次仍未找到，这样的题目十分罕见。您可以随时取消。
orders-can-be-cancelled = 您可以随时取消，并保留已找到的题目。
stopped-making = 已停止：{ $made } / { $count } 道题。
stopped-among-levels = 已停止：{ $levels }。
level-share = { $level } { $count } 道
keep-these = 保留这些
none-found = 尚未找到任何题目。
earlier-puzzles = { $unsaved ->
    [0] 之前的题目
   *[other] 之前的题目：{ $unsaved } 批未保存
}
earlier-tip = 取回用其他选项生成的题目。
made-puzzles = { $count } 道题
made-clues = { $fewest } 到 { $most } 个提示数
made-rated = 评分 { $range }
made-seed = 种子 { $seed }
made-saved = 已保存
made-not-saved = 未保存

## The Solver panel

mode-results = 结果
mode-play = 解题
mode-edit = 编辑
mode-explain = 讲解
mode-watch = 演示
hints-nothing-open = { $open } 打开题目  ·  F2 到 F6 切换模式  ·  F1 查看全部快捷键
hints-results = 左右方向键翻页  ·  { $open } 打开题目  ·  { $save } 保存结果  ·  F1 查看全部快捷键
hints-unsuited = 左右方向键翻页  ·  F2 到 F6 切换模式  ·  F1 查看全部快捷键
hints-go-on = Enter 继续最近的一个  ·  { $open } 打开题目  ·  F1 查看全部快捷键
hints-list = Esc 返回  ·  F1 查看全部快捷键
keys-of-digits = 1 到 { $last }
keys-of-large-digits = 1 到 9 和 A 到 { $last }
hints-playing = { $digits } 填数  ·  Shift 或 { $pen } 记候选数  ·  { $hint } 提示  ·  Esc 离开盘面  ·  F1 查看全部快捷键
hints-clues = { $digits } 填数并前进  ·  空格键跳过  ·  { $pen } 换工具  ·  Esc 离开盘面
hints-cages = Shift 加方向键扩大虚线框  ·  输入它的和  ·  Delete 删除  ·  { $pen } 换工具
hints-regions = Shift 加方向键扩大区域  ·  { $digits } 指定格子的区域  ·  { $pen } 换工具
hints-pattern = 数字键选中格子  ·  空格键跳过  ·  { $fill } 填充图案  ·  { $pen } 换工具
hints-solutions = 左右方向键翻看各个解  ·  Esc 返回
hints-steps = 左右方向键单步  ·  上下方向键逐条看证明  ·  { $save } 保存  ·  Esc 返回  ·  F1 查看全部快捷键
hints-search = 空格键播放  ·  左右方向键单步  ·  D 运行到死路  ·  End 运行到解  ·  { $save } 保存当前盘面  ·  Esc 返回
hints-tool = { $save } 保存报告  ·  Esc 返回  ·  F1 查看全部快捷键
hints-check = { $open } 选择文件  ·  { $save } 保存报告  ·  Esc 返回  ·  F1 查看全部快捷键
hints-faults = 左右键切换文件  ·  上下键切换问题  ·  Esc 显示全部文件
nothing-open = 还没有题目
drop-or-paste = 打开文件、把文件拖到此窗口，或直接粘贴题目。
open-or-paste = 打开文件，或直接粘贴题目。
about-files = Gridsmith 能读取九行盘面、单行题目、CSV、JSON、XML、工作簿以及其他数独程序的存档，从一道题到数百万道题、从 4×4 到 25×25 都可以。
open-puzzles = 打开题目…
try-a-sample = 试试示例
open = 打开…
more-sources = 其他来源
samples = 示例
recent-files = 最近的文件
in-progress = 进行中
game-in-progress = { $clues } 个提示数的题目，已填 { $added } 格
game-of-a-file = { $file } 的第 { $number } 题，已填 { $added } 格
draft-in-progress = 您的题目，{ $clues } 个提示数
killer-in-progress = 您的题目，{ $cages } 个虚线框
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
games-and-drafts = 进度和草稿
all-games-and-drafts = 全部进度和草稿（{ $count }）
about-games-and-drafts = 它们随时自动保存，直到解完或丢弃。关闭窗口之前，丢弃的还可以找回。
go-on = 继续
discard = 丢弃
bring-back = 找回
new-puzzle = 新建题目
tools = 工具
back = 返回
back-to-file = 返回 { $name }
your-game = 您正在解的题
level-sample = { $level }题目
every-status-sample = 各种状态的题目
sizes-sample = 其他大小
variants-sample = 杀手、锯齿等变型
pasted-text = 粘贴的文本
made-by-the-generator = 来自生成器
solving = 正在求解…

your-puzzle = 您的题目
erase = 擦除
key-of-digit = 按 { $key } 键输入
type-digits-first = 请先输入数字。
clear = 清空
solve = 看答案
play-it = 去解题
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
can-be-undone = 撤销即可全部恢复。
pen-clues = 提示数
pen-cages = 虚线框
pen-regions = 区域
pen-pattern = 图案
about-pen-clues = 按顺序输入提示数，空格键留空；也可以先选格子，再选数字。
about-pen-cages = 拖过格子画出虚线框，再输入它的和。从虚线框拖出即可扩大它。
about-pen-regions = 从区域拖出即可扩大它。大小不对的区域带有底色。
about-pen-pattern = 选出要放提示数的格子。填充时它们都会换成新的数字。
cells-in-region = 此区域有 { $count } 格
cells-in-pattern = 已选 { $count } 格
choose-cells-first = 请先选择格子。
fill-pattern = 填充此图案
draft-solution = 第 { $number } 个解
exact-solutions = { $count } 个解
more-solutions = 超过 { $count } 个解
at-least-solutions = 至少 { $count } 个解
solutions-unknown = 太难，无法计数
show-the-solutions = 翻看各个解
hide-the-solutions = 不再显示解
many-clues-lacking = 还需要不止一个提示数。
a-clue-leaves = 各个解在 { $cells } 格上不同。在 { $cell } 加一个提示数后，剩下 { $count } 个解。
add-the-clue = 加一个提示数
needs-no-clue = 不需要提示数。
spare-clues = { $count ->
    [0] 每个提示数都是必需的。
   *[other] 圈出的 { $count } 个提示数中，任何一个都可以去掉。
}
remove-spare-clues = 去掉 { $count } 个提示数
no-single-repair = 只改一个提示数或一个和还不够，错误不止一处。
repair-suspects = 框出的 { $count } 个数都可能输错了。
repair-clue = { $suspects }把 { $cell } 改为 { $digit } 后有唯一解。
repair-sum = { $suspects }把 { $cell } 处的和改为 { $sum } 后有唯一解。
repair-removal = { $suspects }去掉 { $cell } 处的数后即有解。
change-it = 修改
remove-it = 去掉

status-unique = 唯一解
status-multiple = 多解
status-solved = 已找到一个解
status-none = 无解
status-clash = 冲突
status-unreadable = 无法读取
status-timeout = 超时
stopped-solving = 求解在文件结束之前停止了，只能保存现有的结果。
may-lack-rules = 这里的题目都有多个解。如果它们是对角线等变型数独，请选择相应的规则。
show-only-these = 只浏览这些题目
show-all-again = 恢复浏览全部题目
puzzle-of = 第 { $number } 题，共 { $total } 题
at-line = { $status }，始于第 { $line } 行
damaged-puzzle = 这道题无法读取
encoding = 编码
show-skipped-lines = 查看跳过的行
skipped-lines = 跳过了 { $count } 行
about-skipped-lines = 这些行不含题目，是标题、注释或其他文字。空行和分隔线不列出。
only-the-first-lines = 只列出前 { $count } 行。
line-number = 第 { $line } 行
skipped-line = 第 { $line } 行：{ $words }
save-lines = 保存这些行…
save-as-format = 保存为
cell = 第 { $row } 行第 { $column } 列
digit-twice = 冲突：{ $first }和{ $second }都是 { $digit }
cage-misses-its-sum = { $cell }处的虚线框之和不是 { $sum }
rated = { $clues } · { $level }，评分 { $rating }
clues = { $count } 个提示数
puzzle-among = { $title } · { $status } { $number }/{ $total }
solved-in = { $method } · { $time }

check = 检查
pen-digits = 数字
pen-marks = 候选数
digits-left = 还要填 { $count } 个
fill-marks = 填入候选数
clear-marks = 清除候选数
restart = 重来
save-game = 保存进度…
mark-ruled-out = 不能记下：{ $cell }已经是 { $digit }
marks-lost = 数字没有填错，但框出的 { $count } 格缺少正确的候选数
hints-need-one-solution = 检查和提示需要有唯一解的题目。“编辑”会指出如何修改这道题。
cannot-play-damage = 损坏的题目无法作答。
mistakes-marked = 已标出 { $count } 个填错的数字
hint = 提示
more-of-the-hint = 更多提示
apply-hint = 采用
put-the-hint-away = 收起提示
where-to-look = 看哪里
look-at = 请看{ $place }。
look-at-the-tinted-cells = 请看带底色的格子。
mend-this-first = 请先改正
hint-wrong-digit = { $cell }的 { $digit } 填错了。
hint-lost-mark = { $cell }的候选数中缺少正确的数字。
hint-lost-mark-is = { $cell }的候选数中应当还有 { $digit }。
no-mistakes = 目前没有错误
you-solved-it = 您解出来了
game-won = 完成
every-rule-holds = 所有格子都已填满，并且符合全部规则。
next-puzzle = 下一题
needs-one-solution = 只有唯一解的题目才能评分和讲解。
needs-a-sound-puzzle = 损坏或有冲突的题目无法搜索。
already-complete = 这个盘面已经填满。

time-limit = 每题时限
prove-unique = 检查是否多解
automatic-format = 自动
save-results = 保存结果…
save-steps = 保存步骤…
save-with-proofs = 保存步骤和证明…
save-proofs-too = 同时保存证明
save-board = 保存盘面…
nothing-to-save = 这里还没有可保存的内容。
open-puzzles-first = 请先打开题目。

## Levels and solutions in Results

activity-rating = 正在评分
rate-the-puzzles = 给题目评分
rate-the-rest = 给其余 { $count } 道题评分
about-rating-all = 统计各个难度的题数。只有唯一解的题目才有难度。
only-these = 只要显示的 { $count } 道题：{ $kind }
all-of-the-file = 全部 { $count } 道题
wait-for-the-counts = 请等待统计完成，或停止任务。
hints-filtered = 左右方向键翻页  ·  再次点击数量可浏览全部题目  ·  { $save } 保存整个文件的结果
solution-of-more = 第 { $number } 个解，共 { $total }+ 个
count-up-to = 统计解的个数，最多到 { $limit }。
previous-solution = 上一个解
next-solution = 下一个解
no-more-are-listed = 这里只列出这些解。命令行的 solve --all 可以写出更多。
hints-several = 左右方向键翻页  ·  上下方向键翻看各个解  ·  { $copy } 复制这个解  ·  { $save } 保存结果

## Levels, techniques and methods

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家级
technique-full-house = 最后一格
technique-hidden-single-in-a-box = 宫内排除
technique-hidden-single-in-a-line = 行列排除
technique-direct-pointing = 直观区块
technique-direct-hidden-pair = 直观隐性数对
technique-naked-single = 唯一余数
technique-direct-hidden-triple = 直观隐性三数组
technique-pointing = 宫区块
technique-claiming = 行列区块
technique-naked-pair = 显性数对
technique-x-wing = X 翼
technique-hidden-pair = 隐性数对
technique-naked-triple = 显性三数组
technique-swordfish = 剑鱼
technique-hidden-triple = 隐性三数组
technique-skyscraper = 摩天楼
technique-two-string-kite = 双线风筝
technique-turbot-fish = 多宝鱼
technique-xy-wing = XY 翼
technique-grouped-turbot-fish = 区块多宝鱼
technique-xyz-wing = XYZ 翼
technique-unique-rectangle = 唯一矩形
technique-unique-loop = 唯一环
technique-naked-quad = 显性四数组
technique-jellyfish = 水母
technique-hidden-quad = 隐性四数组
technique-x-chain = X 链
technique-wxyz-wing = WXYZ 翼
technique-bug = 全双值坟墓
technique-vwxyz-wing = VWXYZ 翼
technique-xy-chain = XY 链
technique-uvwxyz-wing = UVWXYZ 翼
technique-alternating-chain = 交替推理链
technique-nishio = 西尾法
technique-forcing-chains = 强制链
technique-dynamic-forcing-chains = 动态强制链
technique-trial-and-error = 试错
technique-beyond-the-scale = 超出评分范围
technique-full-cage = 框内最后一格
technique-hidden-single-in-a-region = 区域排除
technique-naked-single-in-a-cage = 框内唯一余数
technique-cage-combinations = 和值组合
technique-cage-digit = 框内必含数
technique-rule-of-45 = 45 法则
technique-hidden-single-in-an-extra-house = 额外区域排除
technique-innies-and-outies = 内格与外格
technique-common-peers = 共同影响格
technique-law-of-leftovers = 割补法
technique-cage-claiming = 框内区块
about-technique-full-house = 某行、列或宫只剩一个空格，缺哪个数字就填哪个。
about-technique-hidden-single-in-a-box = 每个宫都要有全部数字。若行和列把某个数字挡得只剩一个空格可放，它就填在那里。
about-technique-hidden-single-in-a-line = 每行、每列都要有全部数字。若某个数字只能放进其中一个空格，它就填在那里。
about-technique-direct-pointing = 某数字在一个宫里只能位于同一行或列，该行或列的其余格子便不能再有它，于是它在另一个宫里只剩一个位置。
about-technique-direct-hidden-pair = 两个数字在某行、列或宫中只能填在同样的两格，便占满了这两格，于是另一个数字只剩一个位置。
about-technique-naked-single = 一格的其他数字都已出现在同行、同列或同宫，或已被前面的步骤删去，只能填剩下的那个。
about-technique-direct-hidden-triple = 三个数字在某行、列或宫中只能填在同样的三格，便占满了这三格，于是另一个数字只剩一个位置。
about-technique-pointing = 某数字在一个宫里的位置都在同一行或列上。该行或列的这个数字必在此宫内，宫外的格子便不能再有它。
about-technique-claiming = 某数字在一行或一列里的位置都在同一个宫内。该宫的这个数字必在此行或列上，宫内其余格子便不能再有它。
about-technique-naked-pair = 同一行、列或宫中的两格只能填同样的两个数字。这两个数字被它们占尽，其余格子便不能再填。
about-technique-x-wing = 某数字在两行中都只能位于同样的两列。无论怎样放，这两列的该数字都在这两行里，别处不能再有。行列互换同理。
about-technique-hidden-pair = 两个数字在某行、列或宫中只能填在同样的两格。这两格被它们占满，其他候选数都可删去。
about-technique-naked-triple = 同一行、列或宫中的三格合起来只有三个候选数。这三个数字被它们占尽，其余格子便不能再填。
about-technique-swordfish = 三阶的 X 翼：某数字在三行中都只能位于同样的三列，这三列在其他行便不能再有它。行列互换同理。
about-technique-hidden-triple = 三个数字在某行、列或宫中只能填在同样的三格。这三格被它们占满，其他候选数都可删去。
about-technique-skyscraper = 某数字在两条平行的线上各有两个位置，其中各有一个互相排斥。它们不能同时成立，所以另外两端至少有一个成立，同时受两端影响的格子不能填它。
about-technique-two-string-kite = 某数字在一行和一列中各有两个位置，其中各有一个同在一宫。它们不能同时成立，所以另外两端至少有一个成立，同时受两端影响的格子不能填它。
about-technique-turbot-fish = 某数字在一个宫和另一行、列或宫中各有两个位置，其中各有一个互相排斥。所以另外两端至少有一个成立，同时受两端影响的格子不能填它。
about-technique-xy-wing = 候选数为 X、Y 的一格，同时影响候选数为 X、Z 和 Y、Z 的两格。无论它填什么，那两格至少有一个是 Z，同时受两格影响的格子不能是 Z。
about-technique-grouped-turbot-fish = 多宝鱼的推广：同在一宫且同在一行或列的几格合起来算作一个位置。空矩形就是其中一种。
about-technique-xyz-wing = 候选数为 X、Y、Z 的一格，同时影响候选数为 X、Z 和 Y、Z 的两格。三格中至少有一个是 Z，同时受三格影响的格子不能是 Z。
about-technique-unique-rectangle = 位于两行、两列、两宫的四个空格不能只填两个数字，否则它们可以互换而形成第二个解。所以其中至少有一格填别的数字。
about-technique-unique-loop = 加长的唯一矩形：一圈空格，在所经的每行、列、宫中各占两格。它们不能只填两个数字，否则可以互换而形成第二个解。
about-technique-naked-quad = 同一行、列或宫中的四格合起来只有四个候选数。这四个数字被它们占尽，其余格子便不能再填。
about-technique-jellyfish = 四阶的 X 翼：某数字在四行中都只能位于同样的四列，这四列在其他行便不能再有它。行列互换同理。
about-technique-hidden-quad = 四个数字在某行、列或宫中只能填在同样的四格。这四格被它们占满，其他候选数都可删去。
about-technique-x-chain = 只用一个数字的链：不在这里就在那里，于是不在第三处，于是在第四处，依此类推。两端至少有一个成立，同时受两端影响的格子不能填它。
about-technique-wxyz-wing = 四格合起来只有四个候选数，其中只有 Z 可能重复。其余三个填不满四格，所以 Z 必在其中，受它所有位置影响的格子不能是 Z。
about-technique-bug = 全双值坟墓（BUG）指每个空格只剩两个候选数，且每个候选数在所在的行、列、宫中都恰有两个位置。这样的盘面有两个解或无解，所以多出来的几个候选数中至少有一个为真。
about-technique-vwxyz-wing = 五格合起来只有五个候选数，其中只有 Z 可能重复。其余四个填不满五格，所以 Z 必在其中，受它所有位置影响的格子不能是 Z。
about-technique-xy-chain = 由双候选数格子连成的链，每一格的数字决定下一格。首格不是 Z，末格就是 Z，所以同时受两端影响的格子不能是 Z。
about-technique-uvwxyz-wing = 六格合起来只有六个候选数，其中只有 Z 可能重复。其余五个填不满六格，所以 Z 必在其中，受它所有位置影响的格子不能是 Z。
about-technique-alternating-chain = 强链（此假则彼真）与弱链（此真则彼假）交替相连。链的两端至少有一个为真，两端都能排除的候选数便为假。
about-technique-nishio = 假设某格是或不是某个数字，只沿着这一个数字推下去。若它因此无法放进每行、列、宫，假设就是错的。
about-technique-forcing-chains = 逐一假设一格的每个候选数，或某数字在一行、列或宫中的每个位置，各沿一条链推下去。其中必有一种情形属实，所以各情形的共同结论成立。
about-technique-dynamic-forcing-chains = 会累积结论的强制链：一步推理可以同时依据前面的几步。或者各情形得出同一结论，或者某个假设导致矛盾而被否定。在杀手数独中，候选数无论为真还是为假，都可能通过虚线框的和排除别的候选数。
about-technique-trial-and-error = Gridsmith 的技巧在这里都无法推进，这个数字取自答案。手工解题时，需要逐一试填这一格的数字，直到只剩一个可行。
about-technique-beyond-the-scale = 这道题寻找链的计算量已达上限，这个数字取自答案。也许存在可用的技巧，只是没有再找。
about-technique-full-cage = 虚线框只剩一个空格，和还差多少就填多少。
about-technique-hidden-single-in-a-region = 每个区域都要有全部数字。若某个数字只能放进其中一个空格，它就填在那里。
about-technique-naked-single-in-a-cage = 受虚线框的和与周围数字的限制，一格只剩一个候选数。
about-technique-cage-combinations = 列出既能凑出虚线框的和、又能放进各格的数字组合。任何组合都用不到的候选数可以删去。
about-technique-cage-digit = 虚线框的每种凑法都要用到某个数字。它必在框内，受它在框内所有位置影响的格子便不能填它。
about-technique-rule-of-45 = 九格的行、列、宫总和为 45，其他大小也各有定值。与覆盖它的虚线框之和相比，差值就是剩下或伸出去的那一格。
about-technique-hidden-single-in-an-extra-house = 对角线、窗口等额外区域也要有全部数字。若某个数字只能放进其中一个空格，它就填在那里。
about-technique-innies-and-outies = 用于多格的 45 法则：剩在里面的格子（内格）之和，减去伸到外面的格子（外格）之和，是一个定值，凑不出它的候选数可以删去。
about-technique-common-peers = 按某些规则，一格与某数字在一行、列或宫中的所有位置都互相排斥。无论该数字放在哪里，这一格都不能填它。
about-technique-law-of-leftovers = 若干行或列与同样多的区域所含数字相同。去掉重叠的格子后，两边剩下的格子所含数字也相同。
about-technique-cage-claiming = 某数字在一行、列或宫中只能位于某个虚线框内。该框必须用到它，不含它的组合便可排除。
step-of = 第 { $number } 步，共 { $total } 步
finding-steps = 正在推理…
go-to-technique = 跳到某个技巧
what-is-this = 这是什么？
step-summary = 概要
step-proof = 证明
previous-statement = 上一条
next-statement = 下一条
the-pattern = 结构
removed-candidate = 删去
placed-digit = 填入
sign-start = 起点
sign-true = 真
sign-false = 假
sign-one-of = 至少一个为真
sign-both = 既真又假
sign-by-case = 真假因情形而异
sign-strong-link = 强链：推出真
sign-weak-link = 弱链：推出假
sign-sum-link = 虚线框的和：推出假
about-houses = 在这道题中，关于行、列、宫的说法适用于每个{ $houses }。
about-ratings = r4c7 表示第 4 行第 7 列。评分是我们对 Sudoku Explainer 难度标准的估计。
about-own-ratings = r4c7 表示第 4 行第 7 列。其他大小和规则的评分由我们自己拟定。
point-to-enlarge = 格子较小时，指向它即可看到全部候选数。

method = 算法
method-fast = 快速
method-cells = 逐格回溯
method-backtrack = 回溯
method-propagate = 约束传播
method-cover = 精确覆盖
method-anneal = 模拟退火
about-method-fast = 同时对多道题做约束传播，处理器向量的每条通道各处理一道。
about-method-cells = 在第一个空格里依次尝试各个数字，遇到死路就撤回。
about-method-backtrack = 先在每个宫里放 1，再放 2，依此类推，遇到死路就撤回。
about-method-propagate = 先填入所有被确定的格子，再在候选数最少的格子里猜测。
about-method-cover = 优先满足选择最少的约束：使用舞蹈链的 X 算法。
about-method-anneal = 在宫内交换数字以减少重复，温度越低，越少接受变差的交换。
a-guess = 猜测
a-deduction = 推理
a-candidate-lost = 被这一步排除
plot-to-come = 从第一次交换起，这里会画出代价和温度。
cost = 代价：{ $cost } 处冲突
temperature = 温度：{ $temperature }
guessed-digit = 猜测{ $cell }是 { $digit }，{ $count ->
    [1] 这里只能填
   *[other] 它的候选数是
} { $digits }
guessed-place = 猜测{ $cell }是 { $digit }，它在{ $place }有 { $count } 个位置
guessed-with-combination = 猜测{ $cell }是 { $digit }，这取决于为虚线框选定的组合
filled-at-random = { $place }缺少 { $digit }，随机填在{ $cell }
only-candidate = { $cell }只剩候选数 { $digit }
only-place = { $digit } 在{ $place }只剩一个位置：{ $cell }
guess-undone = 撤回{ $cell }是 { $digit } 的猜测
deduction-undone = 清除{ $cell }，它是由错误的猜测推出的
forced-digit-undone = 清除{ $cell }。它不依赖任何猜测，所以此题无解
after-sums = 和值排除了 { $count } 个候选数。{ $step }
after-combination = 虚线框的组合排除了 { $count } 个候选数。{ $step }
watched-cage = 含 { $cell } 的虚线框
swapped = 交换{ $first }与{ $second }
dead-end = 死路：盘面违反了规则
no-candidate = 死路：{ $cell }没有候选数了
no-place = 死路：{ $digit } 在{ $place }没有位置了
no-way-to-sum = 死路：{ $cage }无法得到它的和
annealed = 已解出：代价降到了 0
solved-after = 已解出：{ $guesses } 次猜测，{ $deductions } 次推理，{ $dead_ends } 条死路
reheated = 陷入停滞，重新升温
search-found-nothing = 搜索已结束：无解
code-cells =
    solve():
      若没有空格：已解出 @solved
      取第一个空格
      相关格里没有的数字可以填
          且虚线框的和须仍能达到 @sums
      若都不能填：死路，返回 @no-digit
      按顺序，对每个可填的数字：
        把它填入格子 @guess
        solve()
        擦掉它 @undo-guess
code-backtrack =
    solve():
      若各宫都不缺数字：已解出 @solved
      d = 各宫缺少的最小数字
      b = 第一个缺少 d 的宫
      若某个和已无法达到：死路 @no-sum @sums
      对 b 中每个可填 d 的格子：
        把 d 填入格子 @guess
        solve()
        擦掉它 @undo-guess
      若 d 无处可填：死路 @no-place
code-propagate =
    solve():
      某格没有候选数：死路 @no-digit
      某格只剩一个：填入，solve() @one-digit
      某数字没有位置：死路 @no-place
      某数字只剩一处：填入，solve() @one-place
      若刚才填入了数字：擦掉并返回 @undo-deduction
      某虚线框凑不出和：死路 @no-sum @sums
      和值排除了候选数：从头再查 @narrow @sums
      所有格子都已填好：已解出 @solved
      取候选数最少的格子
      对它的每个候选数：
        填入，solve() @guess
        擦掉它 @undo-guess
code-cover =
    solve():
      若所有约束都已满足：已解出 @solved
      取选择最少的约束：
          某格的数字，或某数字的位置
          或某虚线框的组合 @narrow @sums
      若它没有选择：死路，返回 @no-digit @no-place @no-sum
      对满足它的每个选择：
        采用它：若唯一，就是推理 @one-digit @one-place
            否则是猜测 @guess
        覆盖它所满足的约束
        solve()
        取消覆盖，撤回这个选择 @undo-guess @undo-deduction
code-anneal =
    随机填满每个宫 @guess
    代价 = 冲突的数目
    当代价 > 0：
      在一个宫里取两个非提示格
      rise = 交换后增加的代价
      若 rise ≤ 0，或以 exp(−rise / T) @swap
          的概率：交换它们 @swap
      尝试多次后，把 T 降低 1%
      若 T < 0.25：重新升温到 0.45 @reheat
    已解出 @solved

compare-methods = 比较算法
comparing = 正在比较各算法…
about-comparing = 各算法求解同一批题目，较慢的算法需要一些时间。
methods-compared = 算法比较
comparison-terms = 从整个文件中抽取 { $puzzles } 道题，每题限时 { $limit }。各算法都在找到第一个解时停止。
save-table = 保存表格…
solved = 已解出
time = 用时
not-counted = 不计步数
more-than = 超过 { $figure }
about-comparison-bars = 每个条形都从零开始，刻度见该列顶部。不同算法的一步，工作量并不相同。
about-more-than = “超过”表示该算法在部分题目上超时，全部解完还需要更多。

## Sizes and rules

variant-x = 对角线
variant-windoku = 窗口
variant-disjoint = 同位
variant-anti-knight = 无马
variant-anti-king = 无缘
variant-jigsaw = 锯齿
variant-killer = 杀手
variant-meaning = { $name }：{ $meaning }
about-variant-x = 两条对角线上每个数字各出现一次。
about-variant-windoku = 每个灰色窗口中每个数字各出现一次。
about-variant-disjoint = 各宫中位置相同的格子，数字不能相同。
about-variant-anti-knight = 相隔一个马步的格子，数字不能相同。
about-variant-anti-king = 斜向相邻的格子，数字不能相同。
about-variant-jigsaw = 用不规则的区域代替宫。
about-variant-killer = 虚线框内的数字不能相同，且相加等于所标的和。
board-square = { $side }×{ $side }
board-with-boxes = { $side }×{ $side }，宫为 { $high }×{ $wide }
board-size-choice = 大小
rules-choice = 规则
classic-rules = 标准
shapes-come-from-files = 区域和虚线框来自文件、生成器或“编辑”。
rules-side = 盘面边长须在 { $least } 到 { $most } 之间，而不是 { $side }
rules-windows = 窗口数独需要正方形的宫，边长须为 4、9、16 或 25
rules-groups = 同位数独需要规则的宫，锯齿数独和质数边长都没有
rules-cages = 有虚线框时，边长最多为 { $most }
rules-misplaced = 有格子在盘面之外，或不属于任何区域
rules-region = { $cell }所在的区域有 { $cells } 格，应为 { $side } 格
rules-house = 有一个额外区域有 { $cells } 格，应为 { $side } 格
rules-houses = 额外区域太多
rules-overlap = { $cell }同时属于两个虚线框
rules-cage = { $cell }的虚线框有 { $cells } 格，但数字只有 { $side } 个
rules-unreadable-sum = { $cell }的虚线框所标的不是一个和
rules-sum = { $cell }的虚线框有 { $cells } 格，其和不可能是 { $sum }

## Reports

failure-title-not-opened = 未能打开
failure-title-not-saved = 未能保存
failure-title-not-done = 未能完成

about-checking = 检查每个终盘是否完整、正确，有无重复，以及是否为对应题目的解。
about-checking-puzzles = 检查每道题是否有唯一解，有无重复。
about-checking-queens = 检查每个解是否正确、是否正好出现一次，以及总数是否正确。
drop-files-here = 也可以把文件或文件夹拖到这里，或粘贴文本。
choose-files = 选择文件…
choose-folder = 选择文件夹…
several-chosen = 已选择 { $count } 个
files-of-boards = 终盘文件
files-of-puzzles = 题目文件
puzzles-to-check = 题目
task-count = 数量
task-corner = 左上角数字
task-blanks = 空格数
task-bad-count = 数量应为不小于 1 的整数，或留空。
task-bad-blanks = 空格数应为一个数或范围（例如 40-55），或留空。
task-bad-corner = 左上角数字应为 1 到 { $side }。
task-large-listing = 最大可以检查 N = { $most } 的解。
exact-layout = 严格格式
exact-grid-tip = 数字之间一个空格，行末没有空格，盘面之间一个空行。
exact-queens-tip = 每格写 X 或 0 和一个空格，每个棋盘之后一个空行，最后是 sum=。
column-verdict = 结果
column-file = 文件
column-faults = 问题数
column-first-fault = 第一个问题
checked-so-far = 已检查 { $done } 个文件，共 { $files } 个
checking-stopped = 已停止：检查了 { $done } 个文件，共 { $files } 个
check-every-file-first = 检查完全部文件后才能保存表格。
all-files = 全部文件
previous-file = 上一个文件
next-file = 下一个文件
line-is-empty = 这是一个空行。
boards-to-check = 终盘
their-puzzles = 对应的题目（可选）
choose-puzzles = 选择题目…
none-chosen = 未选择
check-files = 检查文件
check-again = 重新检查
remove-puzzles = 移除
not-checked = 未能检查
check-passed = 通过
check-passed-without-puzzles = 终盘正确，但未与题目核对
check-failed = 未通过：发现 { $count } 个问题
save-report = 保存报告…
checking = 正在检查…

unusable-checkpoint = { $cause }。删除该文件即可从头计数。

## Explanations

step = { $reason }，所以 { $result }
places-seen = { $places ->
    [1] 这一格
    [2] 这两格共同
   *[other] 这几格共同
}
seen-by-one = { $reason }；{ $cell } 受{ $seen }影响
seen-by-several = { $reason }；受{ $seen }影响的格子都被排除
cell-is = { $cell } 是 { $digit }
cells-are-not = { $cells } { $count ->
    [1] 不是
   *[other] 都不是
} { $digits }
cell-is-both = { $cell } 既是 { $digit } 又不是 { $digit }
cell-with-candidates = { $cell }（{ $digits }）
either-clause = { $first }，或 { $second }
cells-cannot-be = { $cells } 不能是 { $digits }
two-clauses = { $first }；{ $second }
list-comma = { $list }、{ $next }
list-and = { $list }、{ $last }
list-or = { $list } 或 { $last }
house = { $kind ->
    [row] 第 { $label } 行
    [column] 第 { $label } 列
    [box] 第 { $label } 宫
    [region] 含 { $label } 的区域
    [falling] 主对角线
    [rising] 副对角线
    [window] 第 { $label } 个窗口
    [group] 含 { $label } 的同位组
   *[extra] 含 { $label } 的额外区域
}
houses = { $kind ->
    [row] 第 { $labels } 行
    [column] 第 { $labels } 列
    [box] 第 { $labels } 宫
    [region] 含 { $labels } 的各区域
    [window] 第 { $labels } 个窗口
    [group] 含 { $labels } 的各同位组
   *[extra] 含 { $labels } 的各额外区域
}
kind-of-house = { $kind ->
    [row] 行
    [column] 列
    [box] 宫
    [region] 区域
    [falling] 对角线
    [rising] 对角线
    [window] 窗口
    [group] 同位组
   *[extra] 额外区域
}
cage = 含 { $cell }、和为 { $sum } 的虚线框

why-last-cell = { $house }只剩一个空格
why-only-place = { $digit } 在{ $house }只有一个位置
why-only-digit = { $cell } 只剩一个可填的数字
why-locked = { $house }的 { $digit } 必定在{ $within }
why-locked-leaves = { $lock }，于是它在{ $house }只剩一个位置
why-seen-places = { $house }的 { $digit } 必定在 { $places }，而这些位置都不能与 { $seers } 同数
cage-needs = { $cage }要求 { $equation }
houses-total = { $houses }的总和应为 { $total }，而虚线框和已填数字{ $known }
known-without = 合计 { $known }，还缺 { $innies }
known-with = 合计 { $known }，多算了 { $outies }
known-with-and-without = 合计 { $known }，多算了 { $outies }，还缺 { $innies }
total-leaves = { $total }，即 { $equation }
why-listed-ways = { $sum }，现有候选数只能凑成 { $ways }
why-sum-holds = { $sum }；{ $need }，因此 { $places }
why-sum-claimed = { $sum }，而{ $house }的 { $digit } 只能在这个框里
sum-without = 如果不用 { $digit }，则{ $end }
sum-has-no-way = 其余候选数凑不出
sum-only-repeats = 只有违规重复才能凑出
sum-at-most = 和至多为 { $most }
sum-at-least = 和至少为 { $least }
left-side-short = 左边至多为 { $most }，右边至少为 { $least }
right-side-short = 左边至少为 { $least }，右边至多为 { $most }
barring-repeats = 在不违规重复时{ $bound }
rest-has-no-way = 需要 { $rest }，而{ $count ->
    [1] 它没有这个候选数
   *[other] 它们的候选数凑不出
}
rest-repeats = 需要 { $rest }，这会造成违规重复
rest-lacks-digit = 需要 { $rest }，这样就放不下 { $digit }
if-misfit = 如果 { $misfits }，则{ $end }
leftovers-match = { $lines }与{ $regions }所含数字相同，去掉重叠部分后，{ $these } 与 { $those } 的数字也相同
why-leftovers-lack = { $law }，而前者还缺一个 { $digit }
why-leftovers-level = { $law }，而后者不能再填 { $digit }
why-naked-set = { $house }中，{ $cells } 只能填 { $digits }
why-hidden-set = { $house }中，{ $digits } 只能填在 { $cells }
why-hidden-set-leaves = { $set }，于是 { $digit } 只剩一个位置
why-fish = { $lines }的 { $digit } 只能位于{ $crossing }
why-strong-links = { $digit } 在{ $houses }中的位置连成一条链：{ $chain }
why-wing = { $cells }这 { $count } 格中，{ $others } 各自最多只能填一格，因此 { $places }
why-loop = { $digits } 若能在 { $cells } 中互换，就会形成两个解，因此 { $escape }
why-grave = 若每个空格只剩两个候选数，且每个候选数在所在的{ $houses }中都成对出现，盘面就成为有两个解或无解的全双值坟墓（BUG），因此 { $escape }
escape-leaves = { $escape }；这占去 { $cells } 中的一格，而{ $house }的 { $digit } 别无去处，必占另一格
escape-forms-set = { $escape }；无论是其中哪一格，它与 { $partners } 都只能填 { $digits }，在{ $house }中占尽了这些数字
if-then = 如果 { $start }，则 { $moves }
if-then-later = 如果 { $start }，则 { $moves }，再经 { $count } 步得 { $end }
why-chain = { $chain }，可见 { $ends }
against-supposition = { $claim }，与假设矛盾
with-cage-sums = 结合虚线框的和，{ $reason }
why-every-digit = 无论 { $cell } 填哪个数字，结果都一致：{ $cases }
why-every-place = 无论{ $house }的 { $digit } 在哪一格，结果都一致：{ $cases }
more-cases = { $cases }；其余 { $count } 种情形同理
why-trial = 没有可用的技巧，经试错可知 { $cell } 只有一个数字能得到解
why-shortcut = 寻找技巧耗时过长，经试错可知 { $cell } 只有一个数字能得到解

suppose = 假设 { $claim }
statement = { $claim }：{ $rule }
rule-from = { $rule }（{ $grounds }）
rule-last-digit = { $count ->
    [1] 格内唯一候选
   *[other] 格内全部候选
}
rule-last-place = { $house }{ $count ->
    [1] 唯一位置
   *[other] 全部位置
}
rule-same-cell = 同一格
rule-same-house = { $house }不重复
rule-sees = 均可排除
rule-used-up = 已被占尽
rule-too-few-digits = 数字不够
rule-sum-of-houses = 45 法则
rule-leftovers = 割补法
rule-one-solution = 唯一解
rule-either-way = 必居其一
rule-contradiction = 矛盾
rule-every-case = 各情形一致
rule-trial = 试错
because = 理由：{ $reason }
because-of-grounds = 理由：{ $grounds }，而且{ $reason }
by-supposing = 先这样假设，看能推出什么
by-last-digit = 这一格没有别的候选数
by-last-place = { $house }的 { $digit } 没有别的位置
by-same-cell = 一格只能填一个数字
by-same-house = { $house }只能有一个 { $digit }
by-tie = { $tie }
by-sees = 无论哪个成立，都会在本格或受其影响的格中排除它
by-cells-used-up = 这已占满了 { $cells }
by-digits-used-up = 这已占尽了{ $houses }的 { $digits }
by-too-few-digits = 其余数字各自最多只能填其中一格，至少还剩一格
by-loop = 否则 { $digits } 可以在 { $cells } 中互换，形成两个解
by-grave = 否则每个候选数在格内和所在的{ $houses }中都成对出现，题目将有两个解或无解
by-either-way = 要么 { $opposite }，要么沿着链推出 { $end }
by-refuting-itself = 假设 { $supposed }，却推出了相反的结论，可见假设不成立
by-contradiction = 假设 { $supposed }，会推出 { $cell } 既是 { $digit } 又不是 { $digit }
by-every-digit = 无论 { $cell } 填哪个数字，都能推出它
by-every-place = 无论{ $house }的 { $digit } 在哪一格，都能推出它
by-trial = 这一格填别的数字都无解

## Solving, rating and making puzzles

fault-none = 无解
fault-timeout = 超时：算法已放弃
fault-clash = 冲突：{ $first }和{ $second }都是 { $digit }
fault-with-tie = { $fault }，{ $tie }
tie-row = 两格在同一行
tie-column = 两格在同一列
tie-box = 两格在同一宫
tie-region = 两格在同一区域
tie-diagonal = 两格在同一条对角线上
tie-window = 两格在同一个窗口
tie-disjoint-group = 两格在各自宫中的位置相同
tie-extra-house = 两格在同一个额外区域
tie-cage = 两格在同一个虚线框
tie-knight = 两格相隔一个马步
tie-king = 两格对角相邻
fault-unreadable = 无法读取：{ $damage }
unrated-several = 有多个解
unrated-clash = 两个提示数冲突

too-few-clues = 提示数少于 { $fewest } 个的题目不可能有唯一解
too-many-clues = 题目至少要有一个空格，因此最多 { $most } 个提示数
empty-clue-range = 提示数范围 { $fewest }-{ $most } 为空，请把较小的数放在前面
odd-clues = 在这种对称（{ $symmetry }）下，边长为偶数时提示数成对出现，不可能是 { $clues } 个
making-gave-up = 连续 { $tries } 次尝试没有找到新题目；请更换难度、增加提示数或选择更大的盘面
level-gave-up = 连续 { $tries } 次尝试没有找到“{ $level }”难度的新题目；请更换难度、提示数范围，或选择更大的盘面
rating-range = { $lowest } 到 { $highest }
empty-rating-range = 评分范围 { $range } 为空，请把较低的评分放在前面
unused-rating-range = 在这些规则（{ $rules }）下没有评分为 { $range } 的步骤；请放宽范围
level-outside-range = 难度“{ $level }”的评分为 { $own }，因此没有评分为 { $range } 的题目
unsound-technique = “{ $technique }”以数字可以互换为前提，而虚线框和马步、王步规则可能不允许互换，因此在这些规则下不使用
impossible-technique = 在这些规则（{ $rules }）下不会出现“{ $technique }”
outside-level = “{ $technique }”的评分为 { $own }，不可能是难度“{ $level }”（评分 { $range }）中最难的一步
outside-range = “{ $technique }”的评分为 { $own }，不可能是评分为 { $range } 的题目中最难的一步
pattern-damaged = 无法读取 { $name } 中的图案：{ $damage }；请用 x 表示提示数，用点表示其他格子
no-pattern = { $name } 没有标出任何格子；请每行写一排，用 x 表示提示数，用点表示其他格子
pattern-full = 图案的每一格都是提示数，而题目至少要有一个空格
pattern-too-thin = 在这些规则下，唯一解至少需要 { $fewest } 个提示数，而图案只有 { $clues } 个
pattern-free-rows = 第 { $one } 行和第 { $other } 行都没有提示数，在任何解中都可以互换；请在其中一行放一个提示数
pattern-free-columns = 第 { $one } 列和第 { $other } 列都没有提示数，在任何解中都可以互换；请在其中一列放一个提示数
pattern-unfilled = 尝试 { $tries } 次，没有找到使这个图案有唯一解的数字；请增加提示数，或让提示数分布得更均匀
shapes-have-no-board = 没有终盘能同时满足这些规则、区域和虚线框
shapes-gave-no-board = 没有找到同时满足这些规则、区域和虚线框的终盘；可能并不存在
past-the-page-limit = PDF 最多 { $pages } 页，按此排版可容纳 { $most } 道题；请分批打印
past-the-picture-limit = 一次最多写出 { $pictures } 张图片，按此设置为 { $most } 道题；请分批打印或改用 PDF
several-pictures = 多张图片需要一个可以编号的文件名，例如 puzzle.svg
picture-name-taken = { $path } 已存在；请换一个名称，以免图片覆盖已有文件
damaged-font = 标题所需的系统字体 { $name } 已损坏
title-too-long = 标题有 { $count } 个字符，页面放不下；请缩短
title-control-code = 标题含有无法打印的控制字符 { $code }
title-no-font = 标题需要 { $script } 文字的字体（{ $code }），但系统中没有可嵌入的字体；请安装一种，或修改标题
title-no-font-for-sign = 标题中的符号 { $code } 不在任何可嵌入的字体中；请删去
nothing-to-print = 没有可打印的题目

temporary-missing = 临时文件夹 { $folder } 不存在；请先创建，或把 { $variable } 设为其他文件夹后重新启动 Gridsmith
temporary-full = 临时文件夹 { $folder } 已满；请腾出空间，或把 { $variable } 设为其他文件夹后重新启动 Gridsmith
temporary-fails = 无法使用临时文件夹 { $folder }（{ $cause }）；请把 { $variable } 设为其他文件夹后重新启动 Gridsmith

## Reading and writing files

task-cancelled = 已取消
internal-error = 内部错误：{ $message }
out-of-memory = 内存不足：还需要 { $needed }，请提高内存上限或缩小任务

cannot-read = 无法读取 { $name }：{ $cause }
source-standard-input = 标准输入
source-text = 这段文本
read-not-found = 文件不存在，请检查文件名和文件夹
read-folder = 这是文件夹，请选择其中的文件
read-no-files = 文件夹中没有可检查的文件
read-link-to-folder = 这是指向文件夹的链接，不会进入其中
read-not-a-file = 这是管道或设备，不是文件
read-long-pipe = 每个文件都要重新读取题目，而管道最多保留 { $most }；请把题目保存为文件
read-unforeseen = 它引起了内部错误；单独检查它可以看到原因
read-no-listing = 其中没有 N = { $size } 的皇后解；每个解应写成由 X 和 0 组成的行，或写出每行的列号
read-empty = 内容为空；题目应写成九行，每行九个数字，空格写 0
read-no-puzzle = 其中没有题目；题目应写成九行、每行九个数字，或一行 81 个数字
read-no-puzzle-in = 按 { $encoding } 读取，其中没有题目；请换一种编码，或不指定编码
read-contradiction = 第 { $line } 行的题目与指定的不符：{ $conflict }
conflict-side = 它是 { $found }×{ $found }，不是 { $asked }×{ $asked }
conflict-boxes = 它的宫是 { $found }，不是 { $asked }
conflict-regions = 它没有锯齿区域
conflict-cages = 它没有虚线框
conflict-variant = 它自带的规则不含 { $name }
read-document = 这是文档，请先另存为纯文本
read-damaged-workbook = 这个工作簿已损坏或不完整，请用电子表格程序打开，再另存为 CSV
read-locked-workbook = 这个工作簿有密码，请去掉密码后再保存
read-large-workbook = 这个工作簿解压后超过了 256 MiB 的上限，请另存为 CSV
read-picture = 这是图片或 PDF，请手动输入题目，或另存为纯文本
read-archive = 这是压缩包，请先解压
read-not-text = 这不是文本文件，请把题目保存为纯文本或 CSV
read-long-line = 第 { $line } 行或该处的记录超过了 1 MiB 的上限，请把每道题单独放在一行
read-deep-record = 第 { $line } 行处的记录嵌套超过了 64 层的上限
game-newer = 这是第 { $version } 版的存档，来自更新版本的 Gridsmith
game-too-large = 存档不能超过 1 MB
game-syntax = 存档在第 { $line } 行损坏（{ $cause }）
game-rows = `{ $field }` 有 { $rows } 行，应为 { $side } 行
game-cells = `{ $field }` 的第 { $row } 行有 { $cells } 格，应为 { $side } 格
game-word = `{ $field }` 中不应出现“{ $word }”

read-as-grids = 按九行一题读取
read-as-other-grids = 按 { $side }×{ $side } 的盘面读取
read-as-pencil-marks = 按候选数盘面读取
read-as-lines = 按每行一题读取
read-as-table = 按每行一题的表格读取
read-as-format = 按 { $format } 读取
read-as-workbook = 按工作簿读取
read-as-game = 按存档读取
read-complete = { $reading }，其中 { $count } 个盘面已经填满
read-ambiguous = { $reading }；注意：第 { $line } 行的编码无法确定
read-skipping = { $reading }，跳过其他 { $count } 行
read-choice = { $reading }；注意：读取的是“{ $taken }”字段，未读取“{ $left }”中的盘面
read-shifted = { $reading }；注意：从第 { $line } 行起的行数不是 { $side } 的倍数，题目可能错位

damage-one-cell = 第 { $line } 行只有 1 格，应为 { $due } 格
damage-cells = 第 { $line } 行有 { $cells } 格，应为 { $due } 格
damage-one-row = 第 { $line } 行处的盘面只有 1 行，应为 { $due } 行
damage-rows = 第 { $line } 行处的盘面有 { $rows } 行，应为 { $due } 行
damage-stray = 第 { $line } 行有多余的字符 { $stray }
damage-uneven-row = 第 { $line } 行的写法与其他行不同
damage-split = 第 { $line } 行之前的空行把盘面断开了
damage-missing = 第 { $line } 行只是占位，没有盘面
damage-exponent = 电子表格把第 { $line } 行的数字当成了一个数，大部分数字已丢失
damage-layout = 第 { $line } 行处的格子采用了无法读取的写法
damage-cut-off = 文件在第 { $line } 行的记录中间结束了
damage-too-large = 第 { $line } 行有一格是 { $number }，但数字最大是 { $side }
damage-regions = 第 { $line } 行给出了 { $cells } 格的区域，应为 { $due } 格
damage-astray = 第 { $line } 行的箭头指到了盘面之外，或绕成了圈
damage-garbled = 第 { $line } 行的题目代码已损坏或不完整，请重新复制
damage-large-link = 第 { $line } 行的链接解压后超过了 1 MiB 的上限
damage-seed = 第 { $line } 行是 Solo 的随机种子，不是题目，请改为复制游戏 ID
damage-lacking = 第 { $line } 行的题目用到了本程序没有的规则：{ $name }
damage-no-regions = 第 { $line } 行的题目标为锯齿数独，但没有区域
damage-no-cages = 第 { $line } 行的题目标为杀手数独，但没有虚线框
damage-rules = 第 { $line } 行的规则不成立：{ $reason }
damage-ambiguous = 第 { $line } 行的编码无法确定，请用 --encoding 指定（例如 latin1 或 gbk）

cannot-write = 无法写入 { $path }：{ $cause }
write-closed-pipe = 读取方关闭了管道
write-is-input = 它同时也是输入文件，请另选一个文件
write-is-folder = 这是文件夹，请指定其中的文件名
write-read-only = 文件是只读的，请换一个文件名
write-no-folder = 文件夹 { $folder } 不存在，请先创建，或另选位置
write-no-space = 需要 { $needed }，但只有 { $free } 可用，请腾出空间或另选磁盘
write-disk-full = 磁盘已满，请腾出空间或另选磁盘
write-too-large = 文件大小将超过上限，请提高上限、另选磁盘或缩小任务

too-many-boards = { $boards }只有 { $capacity } 个，无法生成第 { $last } 个
too-many-varied = 多样终盘
too-many-shift = 平移终盘
too-many-with-corner = 左上角固定的{ $boards }
too-many-of-rules = 终盘（{ $rules }）
series-ends = 同一种子的这类终盘到第 { $most } 个为止
boards-ran-dry = 生成 { $boards } 个终盘后连续 { $draws } 个都是重复的，已放弃；这些规则下的终盘可能已所剩无几
no-board = 没有终盘能满足这些规则（{ $rules }）；请去掉一条规则或选择其他大小
no-board-found = 没有找到满足这些规则（{ $rules }）的终盘，它可能不存在；请去掉一条规则或选择其他大小
shift-is-classic = 平移终盘只用于标准 9×9 数独
corner-past-side = 左上角的数字必须在 1 到 { $side } 之间
made-loses-shapes = 这种格式无法保存区域和虚线框；请使用 jsonl 或 json 格式，例如以 .jsonl 结尾的文件名

## Checking boards

scope = 已检查：{ $points }。
scope-boards = 每个终盘是否完整正确
scope-no-repeats = 有无重复
scope-against = 是否为 { $name } 中对应题目的解
scope-corner = 左上角是否为 { $digit }
scope-puzzles = 每道题是否有唯一解
scope-holes = 空格数是否为 { $range }
scope-level = 难度是否为“{ $level }”
scope-queens = 每个棋盘是否为 N = { $size } 的解
scope-all-once = 每个解是否正好出现一次
scope-sum = 总数是否正确（只列出列号时可以不写）
scope-count = 每个文件是否正好有 { $count } 个
scope-layout = 格式是否完全一致
scope-with-caveat = { $checked }{ $caveat }
scope-full-puzzles = 警告：题目中没有空格，因此只是把终盘与其他终盘作了比较。
scope-without-puzzles = 未检查：是否为对应题目的解，因为没有给出题目。
files-left-out = 已跳过：{ $names }。
files-and-others = 另外 { $count } 个
layout-byte-order-mark = 文件以字节顺序标记（BOM）开头，请保存为不带该标记的文本
layout-not-a-grid-row = 应为一行数字，以单个空格分隔，未填的格子写 0
layout-not-a-queens-row = 应为一行 X 和 0，每个后面有一个空格
layout-row-length = 该行有 { $found } 格，应为 { $side } 格
layout-space-at-end = 行末有多余的空格
layout-no-space-at-end = 最后一格之后缺少空格
layout-no-empty-line = 盘面之后应有一个空行
layout-empty-line = 此处不应有空行
layout-not-a-sum = 应为 sum= 和总数，不带空格
layout-after-sum = 总数之后不应再有内容
listing-row-length = 第 { $line } 行有 { $found } 格，应为 { $size } 格
listing-row-count = 有 { $found } 行，应为 { $size } 行
listing-stray = 第 { $line } 行有一个字符不是皇后，也不是空格子
listing-not-a-number = 有一个列号不是整数
listing-number-count = 有 { $found } 个数，应为 { $size } 个
listing-off-board = { $number } 超出了棋盘的范围 { $first } 到 { $last }

check-at-board = 第 { $number } 个终盘（第 { $line } 行）：{ $fault }
check-at-puzzle = 第 { $number } 道题（第 { $line } 行）：{ $fault }
check-at-line = 第 { $line } 行：{ $fault }
check-at-solution = 第 { $number } 个解：{ $fault }
check-place = 第 { $row } 行第 { $column } 列
check-unreadable = 无法读取，{ $damage }
check-missing = 没有给出解
check-incomplete = 不完整，还有 { $blanks } 个空格
check-invalid = 不正确，{ $first }和{ $second }都是 { $digit }
check-wrong-sum = 不正确，{ $place }所在虚线框的和是 { $found }，应为 { $sum }
check-repeat = 与第 { $of } 个终盘重复
check-mismatch = 与题目不符，{ $place }是 { $found }，应为 { $given }
check-other-size = 与题目不符，终盘是 { $found }×{ $found }，题目是 { $side }×{ $side }
check-unreadable-puzzle = 对应的题目无法读取，{ $damage }
check-no-puzzle = 没有对应的题目
check-no-board = 没有对应的终盘
check-corner = 左上角是 { $found }，应为 { $wanted }
check-no-solution = 无解
check-several-solutions = 有多个解
check-undecided = { $time }内未能判定，因此没有检查文件的其余部分
check-repeated-puzzle = 与第 { $of } 道题重复
check-blanks = 有 { $found } 个空格，应为 { $wanted } 个
check-no-blanks = 没有空格，不是题目
check-level = 难度是“{ $found }”，应为“{ $wanted }”
check-attack = 不正确，{ $first }和{ $second }的皇后互相攻击
check-few-queens = 不完整，只有 { $found } 个皇后，应为 { $size } 个
check-absent = 缺失，{ $columns }
check-sum = 总数是 { $found }，应为 { $total }
check-no-sum = 缺少总数，最后一行应为 sum={ $total }
check-count = 数量不符，文件中有 { $found } 个，应为 { $wanted } 个
check-layout = 格式不符，{ $departure }
check-more-faults = 另有 { $count } 个
check-totals = 共 { $boards } 个终盘，{ $distinct } 个正确且不重复，{ $faults }
check-puzzle-totals = 共 { $count } 道题，{ $distinct } 道有唯一解且不重复，{ $faults }
check-no-faults = 没有发现问题
check-faults = 发现 { $count } 个问题：{ $kinds }
check-kind-unreadable = 无法读取
check-kind-missing = 缺失
check-kind-incomplete = 不完整
check-kind-invalid = 不正确
check-kind-repeated = 重复
check-kind-mismatched = 与题目不符
check-kind-unpaired = 无法配对
check-kind-no-solution = 无解
check-kind-several-solutions = 有多个解
check-kind-undecided = 未能判定
check-kind-corner = 左上角不符
check-kind-blanks = 空格数不符
check-kind-level = 难度不符
check-kind-count = 数量不符
check-kind-sum = 总数不符
check-kind-layout = 格式不符
verdict-pass = 通过
verdict-fail = 未通过
verdict-unreadable = 无法读取
grade-row = { $name }：{ $verdict }：{ $detail }
grade-of-size = { $detail }（{ $size }）
grade-with-fault = { $row }；首先是{ $fault }
grade-empty = 内容为空
grade-tally = 共 { $files } 个文件：{ $pass } 个通过，{ $fail } 个未通过，{ $unread } 个无法读取

## Counting and listing solutions

list-stopped = 已达到上限 { $limit }；还有更多的解
cli-list-stopped = 有 { $count } 道题达到上限 { $limit } 后还有更多的解；可用 --limit 提高上限
cli-count-stopped = 有 { $count } 道题的解数达到上限 { $limit }；可用 --limit 提高上限
cli-all-needs-text = --all 只能写出 grid 或 line，不能写出 { $format }；请加上 --format grid 或 line，或用 .txt 作扩展名

## The library

library-needs-shapes = 锯齿和杀手数独需要形状：请不要写在规则里，改用 `with_regions` 或 `with_cages`
library-cell-count = 盘面有 { $cells } 格，不是 { $found } 格
library-digit = 第 { $cell } 格是 { $digit }，但最大的数字是 { $side }
library-encoding = 没有名为 { $label } 的编码
library-not-one-puzzle = 文本中不是正好一道题
library-no-solution = 此题无解
library-several = 此题有多个解

## Canonical forms

canonical-not-classic = 不是标准数独：它是 { $rules }，而只有标准的 9×9 数独才有最小形式
canonical-extra-houses = { $rules }，带有额外区域
canonical-count-written = 已写出
canonical-count-not-classic = 不是标准数独

## Selecting puzzles, and keeping columns

cli-expected-status = 应为 unique、multiple、none、clash 或 unreadable
cli-columns-need-csv = --keep-columns 写出的是 CSV，不能与其他 --format 或其他格式的输出文件名一起使用
read-left-out = { $reading }；注意：前面的题目没有“{ $name }”这一列，第 { $line } 行的该字段未写出
read-bare = { $reading }；注意：有 { $count } 道题没有单独的、可读取的行或记录，未保留原有的列，第一道在第 { $line } 行
read-guessed = { $reading }；注意：第 { $line } 行不是 UTF-8，若不指定 --encoding，保留的列可能有误
select-reversed = 范围应从小到大
select-two-pipes = FILE 和 --except 不能都是标准输入
select-other = { $name }：{ $puzzles }，{ $reading }
select-other-unreadable = 注意：{ $name } 中有 { $count } 道题无法读取，第一道在第 { $line } 行；与它们相同的题目不会被去掉
select-as-written = { $count } 道题不是经典 9×9，只按原样比较
select-anew = 注意：题目是重新写出的，没有编号等其他字段；--format csv 可以保留它们
select-nothing = 没有选出任何题目
select-selected = 已选出
select-unmatched = 不符合
select-repeated = 重复
select-excepted = 在另一个文件中

## Counting queens

queens-bad-size = N 应在 1 到 { $most } 之间，不能是 { $size }
queens-pin-outside = 固定在 { $pin } 的皇后不在 { $size } × { $size } 的棋盘内
queens-pins-with-unique = 固定皇后时不能只取本质不同的解：旋转或翻转会移动固定的皇后
queens-unsolvable = 无解
queens-past-published = 没有第 { $number } 个解：已发表的总数是 { $total }
queens-past-total = 没有第 { $number } 个解：总数是 { $total }
record-at-fault = { $path } { $fault }
record-malformed = 已损坏，或不是皇后计数的记录
record-altered = 已损坏：其中的数字与校验和不符
record-too-new = 的格式版本是 { $version }，需要更新的 Gridsmith
record-of-other-count = { $path } 属于 { $found }，而不是 { $wanted }
parts-mismatched = { $first } 和 { $second } 不属于同一次计数：它们分别是 { $first_count } 和 { $second_count }
part-unfinished = { $path } 尚未完成：停在 { $percent }%
part-repeated = { $path } 与 { $earlier } 重复，都是第 { $part } 部分
parts-missing = { $of } 个部分中缺少 { $count } 个：{ $numbers }

## The command line

cli-error = 错误：{ $cause }
cli-interrupted = 已中断
standard-output = 标准输出
cli-boards = { $count } 个终盘
cli-puzzles = { $count } 道题
cli-solutions = { $count } 个解
cli-queens = { $count } 个皇后
cli-parts = { $count } 个部分
cli-time-left = { $done }，还需 { $time }
cli-in-tries = { $done }，已尝试 { $tries } 次
cli-with-size = { $made }（{ $size }）
cli-in-time = { $done }，用时 { $time }
cli-with-seed = { $summary }，种子 { $seed }
cli-with-tally = { $summary }：{ $tally }

cli-no-command = 请给出命令，或使用 -c、-s、-n
cli-flag-with-command = -c、-s 和 -n 不能与命令同时使用
cli-corner-alone = --corner 应与 -c 一起使用，或写在 generate 之后
cli-goes-with-n = { $flag } 应与 -n 一起使用，例如：-n 10 -m 2 -r 40~55 -u
cli-expected-mode = 应为 1（简单）、2（中等）或 3（困难）
cli-expected-blanks = 应为不超过 81 的空格数范围，例如 20~55，或一个数
cli-blanks-reversed = 较小的数应在前面；请写成 { $fewest }~{ $most }
cli-no-blanks = 题目至少要有一个空格
cli-too-many-blanks = 空格多于 { $most } 个的题目不可能只有一个解
cli-flags-gave-up = 连续 { $tries } 次尝试无果，已放弃；空格多于 60 个的题目十分罕见，空格很少的中等和困难题目也是如此，请修改 -r 或 -m
cli-expected-whole = 应为 { $least } 到 { $most } 的整数
cli-expected-box = 应为高和宽，例如 2x3，两者之积为 { $least } 到 { $most }
cli-expected-rule = 应为以下名称中的一个或几个：{ $names }
cli-expected-seconds = 应为大于 0 的秒数，例如 10 或 0.5

cli-expected-encoding = 应为编码的名称，例如 { $usual }
cli-encoding-alone = --encoding 要和 -s 一起用，或写在读取题目的命令之后
cli-other-extension = 注意：输出文件的扩展名是 .{ $extension }，但写入的是{ $written }；{ $advice }
cli-refused-extension = 输出文件的扩展名是 .{ $extension }，但此命令写入的是{ $written }；{ $advice }
cli-wrote-text = 纯文本
cli-wrote-pdf = PDF 文件
cli-for-print = `print FILE -o NAME.{ $extension }` 打印文件中的题目，`puzzles -o NAME.{ $extension }` 打印新题目
cli-for-json = `solve`、`select` 和 `puzzles` 加上 `--format json` 可以写出 JSON
cli-for-workbook = 如需电子表格，请用 `solve`、`rate` 或 `puzzles` 加上 `-o NAME.csv`
cli-boards-read = 终盘{ $reading }
cli-puzzles-read = 题目{ $reading }
cli-not-checked = 未检查终盘是否为对应题目的解；可用 --against 给出题目
cli-full-puzzles = 警告：题目中没有空格，因此只是把终盘与其他终盘作了比较
cli-two-standard-inputs = 只能有一个文件是标准输入
cli-not-for-queens = { $flag } 用于数独，不能与 --queens 一起使用
cli-count-of-queens = --count 不能与 --queens 一起使用，因为解的数量由 N 决定
cli-not-for-puzzles = { $flag } 用于终盘，不能与 --puzzles 一起使用
cli-needs-puzzles = { $flag } 用于题目文件，请加上 --puzzles
cli-corner-past-side = --corner { $digit } 不是 { $side }×{ $side } 盘面的数字；请给出 1 到 { $side } 的数字，或更大的 --size
cli-holes-past-cells = --holes 要求 { $least } 个空格，超过了 { $side }×{ $side } 盘面的格数；请减少空格，或给出更大的 --size
cli-expected-holes = 应为一个数或空格数的范围，较小的数在前，例如 40-55
cli-skip-without-seed = 注意：用 --skip 生成的各段只有使用同一个 --seed 才能保证不重复
cli-may-lack-rules = 提示：每道题都有多个解；如果是变型数独，请给出规则，例如 --rules x
cli-shapes-left-out = 输出中只有解，没有区域和虚线框：检查时请加上 --against，如需保留请用 --format jsonl
cli-more-like-these = 另有 { $count } 个类似的问题
cli-not-rated = 未评级
cli-first-not-rated = 第一道未评级的是第 { $number } 道题（第 { $line } 行）：{ $why }

cli-expected-clues = 应为一个数或范围，例如 24-30
cli-expected-ratings = 应为一个评分或范围，例如 3.0-4.5；评分从 1.0 到 9.5，精确到 0.1
cli-expected-technique = 应为以下之一：{ $names }
cli-first-pattern = 警告：文件中有多个图案，只使用第一个
cli-expected-per-page = 应为 1、2、4 或 6
cli-expected-language = 应为以下之一：{ $codes }
cli-only-for-print = --help 中 Printing 下的选项（如 --title 和 --paper）只用于 PDF 或图片，请加上 -o FILE.pdf
cli-not-on-terminal = 终端无法显示 { $format }，请加上 -o FILE.{ $extension }
cli-print-needs-output = 请用 -o NAME.pdf、-o NAME.svg 或 -o NAME.png 给出要写入的文件
cli-print-extension = `print` 只写 .pdf、.svg 和 .png 文件，而 { $name } 不是其中之一；文本、CSV 或 JSON 请用 `solve`
cli-pictures-have-no-paper = 警告：每张图片只有一道题，也没有纸张，因此 --per-page 和 --paper 不起作用
cli-fewer-fit = 警告：这类题目（{ $genre }）每页只排 { $count } 道，以便留出书写空间
cli-mixed-levels = 提示：各难度混在一起，因此不分页；--sections level 可按难度排序并加上标题
cli-flawed = 警告：{ $count } 道题没有唯一解，已在页面上标明；第一道是第 { $number } 题（第 { $line } 行）：{ $why }
cli-on-pages = { $puzzles }，共 { $count } 页
cli-as-pictures = { $puzzles }，共 { $count } 张图片
cli-gave-up = 连续 { $tries } 次尝试没有结果，已放弃；请放宽 --clues、更改 --level 或提高 --tries
cli-too-rare = 连续 { $tries } 次尝试没有结果，已放弃：这类题目很少见或并不存在；请放宽要求或提高 --tries
cli-fewer-than-levels = 警告：难度比题目多，最难的难度分不到题目
cli-pattern-gave-up = 连续 { $tries } 次尝试没有结果，已放弃；请给图案增加提示数、让提示数分布得更均匀，或提高 --tries
cli-level-out-of-reach = 尝试 { $tries } 次后已放弃：这么小的盘面（{ $rules }）很少或从不达到 { $level } 难度；请更改 --level 或 --size
cli-ran-out = 连续 { $tries } 次尝试没有结果，已放弃；这么小的盘面（{ $rules }）可能没有多少别的这类题目
cli-found-no-puzzle = 用种子 { $seed } 没有找到题目：{ $cause }
cli-short = 还差 { $puzzles }：{ $cause }

cli-ask-for-size = 皇后的个数：
cli-no-size = 请通过参数或标准输入给出 N
cli-size-unreadable = 无法从标准输入读取 N：{ $cause }
cli-bad-size = N 不能是 { $value }：{ $expected }
cli-larger-with-random = { $expected }（--random 可用于更大的棋盘）
cli-with-pin-or-unique = 使用 --pin 或 --unique 时{ $expected }
cli-expected-pin = 应为 1 到 { $most } 的行号和列号，例如 1,4
cli-expected-part = 应为 K/M，例如 3/8；K 至少为 1 且不超过 M，M 不超过 { $most }
cli-conflict = { $one } 不能与 { $other } 同时使用：前者{ $does }，后者{ $wants }
cli-counts = 统计解的个数
cli-picks-by-number = 按序号取一个解
cli-lists-first = 列出最前面的解
cli-picks-by-chance = 随机取一个解
cli-format-with-count = --format 不能与 { $option } 同时使用：计数不显示解
cli-seed-without-random = --seed 需要 --random：其他操作都不是随机的
cli-pin-with-unique = --pin 不能与 --unique 同时使用：旋转或翻转会移动固定的皇后
cli-pins-attack = 固定在 { $first } 和 { $second } 的皇后互相攻击
cli-resumed = 从 { $percent }% 处继续
cli-part = 第 { $part } 部分
cli-no-solution = N = { $size } 时无解
cli-no-solution-with-pins = 固定这些皇后后，N = { $size } 时无解

## Printed pages
print-title = 数独
print-answers = 答案
print-name = 姓名
print-date = 日期
print-how-to-play = 在每行、每列和每个粗线区域内填入 1 至 { $side }，不重复。
print-puzzle = 第 { $number } 题
print-answer = 第 { $number } 题答案
print-several-solutions = 多解
print-one-of-several = 多个解之一
print-no-solution = 无解
print-unreadable = 无法读取
