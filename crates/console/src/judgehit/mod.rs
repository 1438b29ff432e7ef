//! Judgehit as a guest. The rest of the emulator knows it only through this implementation.

#[cfg(test)]
mod whole_game;

use game::Judgehit;
pub use game::{
    Autopilot, Craft, Difficulty, Mode, Plan, Screen, Status as GameStatus, Style, merge_saves,
};
use serde_json::{Value, json};
use ws_hw::{Keys, Model, Orientation};

use crate::core::console::Console;
use crate::core::hosted::{Game, GameOption, Hosted, JudgedBox, Launch, Pilot, Run, TaskSummary};

/// A [`Launch`] is a mode, a difficulty plus a ship, and the stage and part of a practice. Replays
/// store these codes.
const ARCADE: u8 = 1;
const BOSS_RUSH: u8 = 2;
const PRACTICE: u8 = 3;
const SCORE_ATTACK: u8 = 4;
const CRAFT_BITS: u8 = 0xF0;
const CRAFTS: [(Craft, u8); 2] = [(Craft::Advocate, 0x00), (Craft::Amicus, 0x10)];
const DIFFICULTIES: [(Difficulty, u8); 3] = [
    (Difficulty::Easy, 0),
    (Difficulty::Normal, 1),
    (Difficulty::Hard, 2),
];

impl Hosted for Judgehit {
    const NAME: &'static str = "judgehit";
    const TITLE: &'static str = "Judgehit";
    const ROM: &'static [u8] = game::ROM;
    const ORIENTATION: Orientation = Orientation::Vertical;
    const RULES: u32 = game::RULES;
    const BUTTONS: &'static [(Keys, &'static str)] = &[
        (Keys::X4, "Fire"),
        (Keys::X1, "Focused shot"),
        (Keys::X3, "Verdict"),
    ];
    #[rustfmt::skip]
    const OPTIONS: &'static [GameOption] = &[
        GameOption::new("difficulty", Some("NAME"), "Skip the title, and begin a game of this difficulty: easy, normal or hard"),
        GameOption::new("boss-rush", None, "Skip the title, and begin the boss rush"),
        GameOption::new("score-attack", None, "Skip the title, and begin the three-minute score attack"),
        GameOption::new("practice", Some("STAGE[-PART]"), "Skip the title, and practise a stage (3) or one line of its practice menu (3-7)"),
        GameOption::new("ship", Some("NUMBER"), "Skip the title, and fly this ship: 1, the Advocate, or 2, the Amicus"),
    ];
    const PILOT: Option<fn() -> Pilot<Self>> = Some(|| {
        let mut pilot = Autopilot::new(Style::Clean);
        Box::new(move |game| pilot.keys(game))
    });
    const ASSIST_SIGNAL: Option<u8> = Some(game::ASSIST_SIGNAL);
    const TASK_SLOTS: Option<usize> = Some(TaskSummary::SLOTS);

    fn judge_boxes(&self) -> Vec<JudgedBox> {
        let mut boxes = Vec::new();
        self.visit_judge_boxes(|judged| boxes.push(judged));
        boxes
    }

    fn tasks(&self) -> Vec<TaskSummary> {
        Self::tasks(self).collect()
    }

    fn report(&self) -> Vec<(&'static str, Value)> {
        let status = self.status();
        let difficulty = status.plan.difficulty().name().to_lowercase();
        let ship = status.ship.map(|(x, y)| json!({ "x": x, "y": y }));
        vec![
            ("screen", status.screen.name().into()),
            ("difficulty", difficulty.into()),
            ("mode", name_of(status.plan.mode()).into()),
            ("stage", status.stage.into()),
            ("score", status.score.into()),
            ("multiplier", status.multiplier.into()),
            ("high_score", status.high_score.into()),
            ("lives", status.lives.into()),
            ("misses", status.misses.into()),
            ("ship", ship.into()),
        ]
    }

    fn run(&self) -> Option<Run> {
        let status = self.status();
        Some(Run {
            number: status.run?,
            launch: encode(status.plan),
            category: category_of(status.plan),
            score: Some(status.score),
            misses: status.misses,
            is_ranked: !status.plan.is_practice(),
            is_assisted: status.is_assisted,
            is_in_play: status.screen == Screen::Battle,
            is_over: !matches!(status.screen, Screen::Battle | Screen::Paused),
        })
    }

    fn launch(options: &[(&str, &str)]) -> Result<Launch, String> {
        let (mut difficulty, mut mode) = (Difficulty::default(), Mode::Arcade);
        let (mut craft, mut mode_option) = (Craft::default(), None);
        for &(name, value) in options {
            let invalid = |cause| format!("invalid value '{value}' for '--{name}': {cause}");
            match name {
                "difficulty" => difficulty = read_difficulty(value).map_err(invalid)?,
                "ship" => craft = read_craft(value).map_err(invalid)?,
                _ => {
                    if let Some(other) = mode_option.replace(name) {
                        return Err(format!("'--{other}' cannot be used with '--{name}'"));
                    }
                    mode = match name {
                        "practice" => read_practice(value).map_err(invalid)?,
                        "score-attack" => Mode::ScoreAttack,
                        _ => Mode::BossRush,
                    };
                }
            }
        }
        let plan = Plan::new(difficulty, mode).filter(|_| !options.is_empty());
        let plan = plan.map(|plan| plan.flying(craft));
        Ok(plan.map(encode).unwrap_or_default())
    }

    fn launched(launch: Launch) -> Self {
        decode(launch).map_or_else(Self::default, Self::launching)
    }

    fn check_save(sram: &[u8]) -> Result<(), String> {
        game::check_save(sram).map_err(|fault| fault.to_string())
    }

    fn merge_saves(ours: &mut [u8], theirs: &[u8]) -> bool {
        merge_saves(ours, theirs).is_ok()
    }
}

fn encode(plan: Plan) -> Launch {
    let choices = code_of(&DIFFICULTIES, plan.difficulty()) | code_of(&CRAFTS, plan.craft());
    match plan.mode() {
        Mode::BossRush => [BOSS_RUSH, choices, 0, 0],
        Mode::ScoreAttack => [SCORE_ATTACK, choices, 0, 0],
        Mode::Practice { stage, part } => [PRACTICE, choices, stage, part],
        _ => [ARCADE, choices, 0, 0],
    }
}

fn decode([mode, choices, stage, part]: Launch) -> Option<Plan> {
    let mode = match mode {
        ARCADE => Mode::Arcade,
        BOSS_RUSH => Mode::BossRush,
        PRACTICE => Mode::Practice { stage, part },
        SCORE_ATTACK => Mode::ScoreAttack,
        _ => return None,
    };
    let plan = Plan::new(meaning_of(&DIFFICULTIES, choices & !CRAFT_BITS)?, mode)?;
    Some(plan.flying(meaning_of(&CRAFTS, choices & CRAFT_BITS)?))
}

fn code_of<T: Copy + PartialEq>(codes: &[(T, u8)], meaning: T) -> u8 {
    let found = codes.iter().find(|&&(it, _)| it == meaning);
    found.map_or(0, |&(_, code)| code)
}

fn meaning_of<T: Copy>(codes: &[(T, u8)], code: u8) -> Option<T> {
    let found = codes.iter().find(|&&(_, it)| it == code);
    found.map(|&(meaning, _)| meaning)
}

fn name_of(mode: Mode) -> &'static str {
    match mode {
        Mode::BossRush => "boss_rush",
        Mode::ScoreAttack => "score_attack",
        Mode::Practice { .. } => "practice",
        _ => "arcade",
    }
}

fn category_of(plan: Plan) -> &'static str {
    let [easy, normal, hard] = match plan.mode() {
        Mode::BossRush => ["rush-easy", "rush-normal", "rush-hard"],
        Mode::ScoreAttack => ["attack-easy", "attack-normal", "attack-hard"],
        Mode::Practice { .. } => ["practice-easy", "practice-normal", "practice-hard"],
        _ => ["easy", "normal", "hard"],
    };
    match plan.difficulty() {
        Difficulty::Easy => easy,
        Difficulty::Normal => normal,
        Difficulty::Hard => hard,
    }
}

fn read_difficulty(text: &str) -> Result<Difficulty, String> {
    let mut all = Difficulty::ALL.into_iter();
    let found = all.find(|difficulty| difficulty.name().eq_ignore_ascii_case(text));
    found.ok_or("expected easy, normal or hard".into())
}

fn read_craft(text: &str) -> Result<Craft, String> {
    match text {
        "1" => Ok(Craft::Advocate),
        "2" => Ok(Craft::Amicus),
        _ => Err("expected 1 (the Advocate) or 2 (the Amicus)".into()),
    }
}

fn read_practice(text: &str) -> Result<Mode, String> {
    let (stage, part) = text.split_once('-').unwrap_or((text, "0"));
    let numbers = stage.parse().ok().zip(part.parse().ok());
    let (stage, part) =
        numbers.ok_or("expected a stage such as 3, or a part of one such as 3-7")?;
    let exists =
        |stage, part| Plan::new(Difficulty::default(), Mode::Practice { stage, part }).is_some();
    let stages = (1..=u8::MAX).take_while(|&stage| exists(stage, 0)).count();
    match (1..=u8::MAX)
        .take_while(|&part| exists(stage, part))
        .count()
    {
        _ if exists(stage, part) => Ok(Mode::Practice { stage, part }),
        0 => Err(format!("no such stage; they are 1 to {stages}")),
        parts => Err(format!("no such part; stage {stage} has 1 to {parts}")),
    }
}

impl Game {
    /// The one that Witch comes with. A replay or a function that names no game means this one.
    pub const BUILT_IN: &'static Self = {
        // Otherwise each crate that names it would compile the game again.
        static JUDGEHIT: Game = Game::describing::<Judgehit>();
        &JUDGEHIT
    };

    /// Whether it is [`Game::BUILT_IN`].
    pub fn is_built_in(&self) -> bool {
        self.name == Self::BUILT_IN.name
    }
}

/// Why Judgehit cannot use a save.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is not an image of the cartridge's SRAM.
    #[error("it has {0} bytes, and a save has {size}", size = Judgehit::SRAM_SIZE)]
    WrongSize(usize),
    /// The score block in it cannot be read.
    #[error(transparent)]
    Unreadable(#[from] game::SaveFault),
}

/// Shorthands for Judgehit, in its own types.
impl Console {
    /// Switches on a console with Judgehit in it, and no scores.
    pub fn judgehit(model: Model) -> Self {
        Self::hosting::<Judgehit>(model)
    }

    /// Switches on a console with Judgehit in it, and the [`Console::save_data`] of an earlier one.
    pub fn judgehit_with_save(model: Model, save: &[u8]) -> Result<Self, SaveError> {
        if save.len() != Judgehit::SRAM_SIZE {
            return Err(SaveError::WrongSize(save.len()));
        }
        game::check_save(save)?;
        Ok(Game::BUILT_IN.power_on(model, Launch::default(), Some(save)))
    }

    /// Sets a new console's Judgehit to skip its title and begin this run. After the first frame,
    /// this changes nothing.
    pub fn launching(self, plan: Plan) -> Self {
        if self.game().is_none() || self.counters().frames > 0 {
            return self;
        }
        Game::BUILT_IN.power_on(self.model(), encode(plan), Some(self.save_data()))
    }

    /// The keys that the pilot would hold in the next frame.
    pub fn ask(&self, pilot: &mut Autopilot) -> Keys {
        self.guest().map_or(Keys::empty(), |game| pilot.keys(game))
    }

    /// Where Judgehit stands, if that is the program.
    pub fn game(&self) -> Option<GameStatus> {
        self.guest().map(Judgehit::status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_codes_of_a_launch_keep_their_meanings() {
        use Craft::{Advocate, Amicus};
        use Difficulty::{Easy, Hard, Normal};
        let practice = Mode::Practice { stage: 3, part: 7 };
        for (launch, difficulty, mode, craft) in [
            ([1, 0, 0, 0], Easy, Mode::Arcade, Advocate),
            ([2, 2, 0, 0], Hard, Mode::BossRush, Advocate),
            ([3, 1, 3, 7], Normal, practice, Advocate),
            ([3, 0x11, 3, 7], Normal, practice, Amicus),
            ([4, 0x12, 0, 0], Hard, Mode::ScoreAttack, Amicus),
        ] {
            let plan = Plan::new(difficulty, mode).unwrap().flying(craft);
            assert_eq!((encode(plan), decode(launch)), (launch, Some(plan)));
        }
        for launch in [[0; 4], [5, 0, 0, 0], [1, 3, 0, 0], [1, 0x20, 0, 0]] {
            assert_eq!(decode(launch), None);
        }
    }
}
