//! What the keys do.

/// Lines of the help screen and the manual. A comma parts what the first keys do from the last.
pub mod help {
    use crate::base::locale::{Label, label};

    // The titles of the groups.
    pub const START_HERE: Label = label("Start here", "从这里开始");
    pub const LOOK_CLOSER: Label = label("Look closer", "看得更细");
    pub const LEARN_BY_DOING: Label = label("Learn by doing", "动手学");
    pub const EXPERIMENT: Label = label("Experiment", "做实验");
    pub const MAZES: Label = label("Mazes and files", "迷宫与文件");
    pub const PREDICTING: Label = label("Predicting", "预测");
    pub const WALKING: Label = label("Walking", "自己走");
    pub const EDITING: Label = label("Editing", "编辑");
    pub const IN_A_LESSON: Label = label("In a lesson", "上课时");
    pub const AMONG_CHOICES: Label = label("At its choices", "选择题");
    pub const POINTING: Label =
        label("At a cell, a line or a route to give", "选格子、选代码行或走路线");
    pub const TYPING: Label = label("At a number to give", "填数字");
    pub const AFTER_A_LESSON: Label = label("In the list of lessons", "课程列表");
    pub const ITS_SEARCH: Label = label("The lesson's search", "课上的搜索");
    pub const YOUR_PROGRAM: Label = label("Debugging your program", "调试你的程序");
    pub const ITS_RECORDING: Label = label("Its recording", "回看运行过程");
    pub const IN_A_LIST: Label = label("In a list", "在列表中");
    pub const AT_A_QUESTION: Label = label("At a question", "回答提问");
    pub const EVERYWHERE: Label = label("Everywhere", "随时可用");

    pub const PLAY: Label = label("play, pause", "播放、暂停");
    pub const OUR_SOLUTION: Label = label("Watching a problem solved", "观看题目的解法");
    pub const SHOW_FIX: Label = label("show a change that passes", "查看能通过测试的改法");
    pub const RESULTS: Label = label("next, previous result", "下一个、上一个结果");
    pub const PLAY_BACKWARDS: Label = label("play backwards", "倒着播放");
    pub const EVENTS: Label = label("next, previous event", "下一个、上一个事件");
    pub const LINES: Label = label("next, previous code line", "下一行、上一行代码");
    pub const SPEED: Label = label("faster, slower", "加速、减速");
    pub const LINES_TOO: Label = label("the same", "同上");
    pub const ENDS: Label = label("parity check, verdict", "跳到奇偶检查、跳到结论");
    pub const START_AND_END: Label = label("start, end", "跳到开头、跳到结尾");
    pub const FIRST_FAULT: Label =
        label("go to the fault, and then to other evidence", "跳到出错处，再按则看其他证据");
    pub const RUN_AGAIN: Label = label("build and run it again", "重新编译并运行");
    pub const CALLS: Label = label("skip a call, finish a call", "单步跳过、单步跳出");
    pub const GO_TO: Label = label("go to an event", "跳到指定事件");
    pub const BREAKPOINT: Label = label("breakpoint", "断点");
    pub const SEARCH_ANYWAY: Label = label("search despite the check", "检查不通过也照样搜索");
    pub const SET_STEPS: Label = label("set T", "修改 T");
    pub const LENGTHS: Label = label("previous, next T that works", "上一个、下一个有解的 T");
    pub const RULES: Label = label("switch a pruning rule", "开关各条剪枝");
    pub const STEPS_AND_ORDER: Label = label("set T, the direction order", "修改 T、修改方向顺序");
    pub const PANELS: Label = label("next, previous panel", "下一个、上一个面板");
    pub const LANGUAGE: Label = label("Python, C++ or Java", "切换 Python、C++、Java");
    pub const HEAT_AND_ZOOM: Label = label("heat map, zoom", "热力图、缩放");
    pub const TRUE_ANSWER: Label = label("show the true answer", "查看正确答案");
    pub const ANSWER_AND_REPLAY: Label =
        label("true answer, replay route", "查看正确答案、重放路线");
    pub const RACE: Label = label("race, to where they differ", "两种搜索比赛、跳到分歧处");
    pub const MISTAKES: Label = label("make a classic mistake", "演示常见错误");
    pub const PREDICT: Label = label("predict each move", "预测每一步");
    pub const WALK: Label = label("walk it yourself", "自己走一走");
    pub const LESSONS: Label = label("lessons", "课程");
    pub const PROBLEMS: Label = label("problems", "题目");
    pub const CASES: Label = label("previous, next case", "上一组、下一组数据");
    pub const LIST_CASES: Label = label("list the cases", "列出各组数据");
    pub const OPEN: Label = label("open, reload", "打开、重新载入");
    pub const EDIT: Label = label("edit, save", "编辑、保存");
    pub const SAVE: Label = label("save", "保存");
    pub const GUESS_CHECK: Label = label("the check passes, fails", "检查通过、不通过");
    pub const GUESS_WAY: Label = label("it goes this way", "会往这边走");
    pub const GUESS_BACKTRACK: Label = label("it backtracks", "会回退");
    pub const START_AGAIN: Label = label("start again", "从头再来");
    pub const STOP_PREDICTING: Label = label("stop predicting", "结束预测");
    pub const TAKE_STEP: Label = label("take a step", "走一步");
    pub const UNDO_STEP: Label = label("undo a step", "退一步");
    pub const STOP_WALKING: Label = label("stop walking", "不走了");
    pub const MOVE_CURSOR: Label = label("move the cursor", "移动光标");
    pub const WALL: Label = label("wall or floor", "切换墙与空地");
    pub const PUT_ENDS: Label = label("put S, D here", "把 S、D 放在这里");
    pub const NUDGE_STEPS: Label = label("T up, down", "T 加一、减一");
    pub const RESIZE: Label = label("set the size", "修改大小");
    pub const UNDO_REDO: Label = label("undo, redo", "撤销、重做");
    pub const RUN: Label = label("run the search on it", "开始搜索");
    pub const ANSWER: Label = label("answer", "作答");
    pub const NEXT_PAGE: Label = label("give the answer, next page", "提交答案、下一页");
    pub const PREVIOUS_PAGE: Label = label("take back, previous page", "撤回、上一页");
    pub const SHOW_ANSWER: Label = label("show the answer", "看答案");
    pub const GO_TO_EXERCISE: Label = label("skip to the writing", "跳到动手写的那一页");
    pub const SAVE_STARTER: Label = label("save the starter file", "保存代码框架");
    pub const JUDGE_NOW: Label = label("judge your file now", "立即评测你的文件");
    pub const POINT: Label = label("move", "移动");
    pub const DIGITS: Label = label("type a digit", "输入数字");
    pub const MINUS: Label = label("type a minus", "输入负号");
    pub const OPEN_A_MAZE: Label = label("open a maze", "打开迷宫");
    pub const UP_DOWN: Label = label("up, down", "上移、下移");
    pub const PAGE_UP_DOWN: Label = label("a page up, down", "上翻、下翻一页");
    pub const FIRST_LAST: Label = label("first, last", "第一项、最后一项");
    pub const CHOOSE: Label = label("choose", "选择");
    pub const FOLDER_ABOVE: Label = label("the folder above", "上一级文件夹");
    pub const YES_NO: Label = label("yes, no", "是、否");
    pub const CANCEL: Label = label("close, leave, stop a seek", "关闭、返回、停止跳转");
    pub const HELP: Label = label("help", "帮助");
    pub const LOCALE: Label = label("Chinese, English", "中文、English");
    pub const SUSPEND: Label = label("suspend", "挂起");
    pub const QUIT: Label = label("quit", "退出");
}

/// Words in the footer.
pub mod hint {
    use crate::base::locale::{Label, label};

    pub const PLAY: Label = label("play", "播放");
    pub const PAUSE: Label = label("pause", "暂停");
    pub const NEXT: Label = label("next", "继续");
    pub const EVENT: Label = label("event", "事件");
    pub const LINE: Label = label("line", "逐行");
    pub const LANGUAGE: Label = label("language", "换语言");
    pub const BACK: Label = label("back", "上一个");
    pub const SPEED: Label = label("speed", "速度");
    pub const PANEL: Label = label("panel", "面板");
    pub const VERDICT: Label = label("verdict", "结论");
    pub const AGAIN: Label = label("again", "重来");
    pub const END: Label = label("end", "结尾");
    pub const SHOW_FIX: Label = label("fix", "改法");
    pub const STOP_TRYING: Label = label("stop", "停止");
    pub const RESULT: Label = label("result", "结果");
    pub const FIRST_FAULT: Label = label("first fault", "首个错误");
    pub const RUN_AGAIN: Label = label("run again", "重新运行");
    pub const REPLAY: Label = label("replay", "重放");
    pub const SEARCH_ANYWAY: Label = label("search anyway", "照样搜索");
    pub const SET_STEPS: Label = label("set T", "改 T");
    pub const CASE: Label = label("case", "换一组");
    pub const OPEN: Label = label("open", "打开");
    pub const EDIT: Label = label("edit", "编辑");
    pub const LESSONS: Label = label("lessons", "课程");
    pub const PROBLEMS: Label = label("problems", "题目");
    pub const RULES: Label = label("rules", "剪枝");
    pub const DIFFERENCE: Label = label("difference", "分歧处");
    pub const LADDER: Label = label("ladder", "效果");
    pub const LEAVE: Label = label("leave", "返回");
    pub const PASSES: Label = label("passes", "通过");
    pub const FAILS: Label = label("fails", "不通过");
    pub const DIRECTION: Label = label("direction", "方向");
    pub const BACKTRACK: Label = label("backtrack", "回退");
    pub const WALK: Label = label("walk", "走");
    pub const UNDO: Label = label("undo", "撤销");
    pub const UNDO_STEP: Label = label("undo", "退一步");
    pub const ANSWER: Label = label("answer", "作答");
    pub const TRUE_ANSWER: Label = label("answer", "看答案");
    pub const WALL: Label = label("wall", "墙");
    pub const ENDS: Label = label("S, D", "起点/门");
    pub const RUN: Label = label("run", "搜索");
    pub const SAVE: Label = label("save", "保存");
    pub const SIZE: Label = label("size", "大小");
    pub const NEXT_PAGE: Label = label("next", "下一页");
    pub const SKIP: Label = label("skip", "跳过");
    pub const TYPE: Label = label("type", "输入");
    pub const SHOW_ME: Label = label("show me", "看答案");
    pub const TRY_AGAIN: Label = label("back to the question", "回到问题");
    pub const END_LESSON: Label = label("end the lesson", "结束本课");
    pub const STARTER: Label = label("starter", "代码框架");
    pub const JUDGE: Label = label("judge", "评测");
    pub const LESSON: Label = label("lesson", "回到课程");
    pub const PAGE_BACK: Label = label("page back", "上一页");
    pub const MOVE: Label = label("move", "移动");
    pub const CHOOSE: Label = label("choose", "选择");
    pub const CLOSE: Label = label("close", "关闭");
    pub const CANCEL: Label = label("cancel", "取消");
    pub const DISCARD: Label = label("discard", "不保存");
    pub const YES: Label = label("yes", "确定");
    /// Each is for someone who cannot read the rest of the screen.
    pub const OTHER_LOCALE: Label = label("中文", "English");
    pub const OTHER_LOCALE_IN_ASCII: Label = label("Chinese", "English");
    pub const OTHER_NAME: Label = label("other name", "换个名字");
    pub const HELP: Label = label("help", "帮助");
    pub const QUIT: Label = label("quit", "退出");
}
