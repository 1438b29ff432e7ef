use console::{Autopilot, BoxRole, Console, Difficulty, JudgedBox, Mode, Plan, Style};
use egui::{Event, LayerId, Pos2, RawInput, Rect, Shape, pos2, vec2};
use session::output::sheet::Sheet;
use ws_hw::bits::{DisplayControl, SoundControl};
use ws_hw::{Bus, Cartridge, Hardware, Keys, Model, Orientation, Picture, VBLANK_LINE, port};

use super::overlay::{self, Overlay};
use super::sound::Channel;
use super::style::ALARM;
use super::{Inspector, TABS, maps};
use crate::emulation::Debugging;

const ORIENTATIONS: [Orientation; 2] = [Orientation::Horizontal, Orientation::Vertical];

fn battle(model: Model) -> Console {
    let plan = Plan::new(Difficulty::Normal, Mode::Arcade).unwrap();
    let (mut console, mut pilot) = (
        Console::judgehit(model).launching(plan),
        Autopilot::new(Style::default()),
    );
    for _ in 0..700 {
        console.run_frame(console.ask(&mut pilot));
    }
    console
}

/// The outlines of one colour in an overlay at 2x.
fn outlines(shown: Orientation, color: egui::Color32, draw: impl Fn(&Overlay)) -> Vec<Rect> {
    let (width, height) = Picture::size(shown);
    let lcd = Rect::from_min_size(Pos2::ZERO, 2.0 * vec2(width as f32, height as f32));
    let output = crate::fonts::new_context().run(RawInput::default(), |context| {
        draw(&Overlay::new(
            &context.layer_painter(LayerId::background()),
            lcd,
            shown,
        ));
    });
    let rects = output
        .shapes
        .into_iter()
        .filter_map(|clipped| match clipped.shape {
            Shape::Rect(shape) if shape.stroke.color == color => Some(shape.rect),
            _ => None,
        });
    rects
        .map(|rect| Rect::from_min_max(rect.min.round(), rect.max.round()))
        .collect()
}

#[test]
fn the_picture_is_the_one_that_the_next_frame_finishes() {
    for model in [Model::Mono, Model::Color] {
        let mut console = battle(model);
        let foreseen = Inspector::default().picture(&console);
        assert_ne!(&foreseen, console.picture());
        console.run_frame(Keys::Y1);
        assert_eq!(&foreseen, console.picture());
    }
}

#[test]
fn the_viewport_frames_the_part_of_the_map_that_is_on_the_lcd() {
    for (model, shown) in [Model::Mono, Model::Color]
        .into_iter()
        .flat_map(|model| ORIENTATIONS.map(|shown| (model, shown)))
    {
        let console = battle(model);
        let video = console.hardware().video();
        let map = video.maps()[0];
        assert_ne!(map.scroll_x, 0);
        let sheet = Sheet::map(&video, map, shown);
        let corner = maps::viewports(map, shown)[0].min;
        let (width, _) = Picture::size(shown);
        let picture = video.picture(DisplayControl::SCREEN_2 | DisplayControl::SPRITES);
        for (index, color) in picture.pixels(shown).enumerate() {
            let at = corner + vec2((index % width) as f32, (index / width) as f32);
            let [x, y] = [at.x, at.y].map(|at| at.rem_euclid(256.0) as usize);
            assert_eq!(sheet.pixels[y * 256 + x].unwrap_or(video.backdrop()), color);
        }
    }
}

#[test]
fn the_ships_box_is_drawn_on_the_ship_however_the_picture_is_turned() {
    let console = battle(Model::Color);
    let (x, y) = console.game().unwrap().ship.unwrap();
    let (x, y) = (f32::from(x), f32::from(y));
    let expected = [
        Rect::from_min_size(pos2(224.0 - y - 7.0, x + 2.0), vec2(5.0, 4.0)),
        Rect::from_min_size(pos2(x + 2.0, y + 2.0), vec2(4.0, 5.0)),
    ];
    for (shown, expected) in ORIENTATIONS.into_iter().zip(expected) {
        let drawn = outlines(shown, overlay::color_of(BoxRole::Ship), |overlay| {
            overlay.judge_boxes(&console.judge_boxes(), console.orientation());
        });
        assert_eq!(drawn, [expected * 2.0]);
    }
}

#[test]
fn a_level_games_box_is_drawn_where_it_says() {
    let mut judged = *battle(Model::Color).judge_boxes().last().unwrap();
    (judged.top_left, judged.bottom_right) = ((200, 10), (203, 14));
    let drawn = outlines(
        Orientation::Horizontal,
        overlay::color_of(judged.role),
        |overlay| {
            overlay.judge_boxes(&[judged], Orientation::Horizontal);
        },
    );
    assert_eq!(
        drawn,
        [Rect::from_min_size(pos2(200.0, 10.0), vec2(4.0, 5.0)) * 2.0]
    );
}

#[test]
fn the_thirty_third_sprite_on_a_line_is_marked_and_no_other() {
    for (count, expected) in [(32, None), (33, Some(pos2(6.0 * 32.0, -3.0)))] {
        let mut hardware = Hardware::new(Model::Mono, Cartridge::none());
        for entry in 0..count {
            hardware.write(4 * u32::from(entry), &[0, 0, 253, 6 * entry]);
        }
        hardware.write_port(port::SPRITE_COUNT, count);
        hardware.write_port(port::DISPLAY_CONTROL, DisplayControl::SPRITES.bits());
        hardware.wait_line(VBLANK_LINE);
        let marks = outlines(Orientation::Horizontal, ALARM, |overlay| {
            overlay.sprites(&hardware.video(), None);
        });
        let expected = expected.map(|corner| Rect::from_min_size(corner, vec2(8.0, 8.0)) * 2.0);
        assert_eq!(marks, Vec::from_iter(expected));
    }
}

#[test]
fn the_task_list_has_the_ship_where_the_game_says_it_is() {
    let console = battle(Model::Color);
    let (x, y) = console.game().unwrap().ship.unwrap();
    let tasks = console.tasks();
    let ship = tasks.iter().find(|task| task.kind == "MyShip").unwrap();
    assert_eq!(ship.position, Some((x.into(), y.into())));
    assert_eq!(tasks[0].kind, "Battle");
}

#[test]
fn a_channel_shows_its_note_its_volumes_and_its_wave() {
    let mut hardware = Hardware::new(Model::Color, Cartridge::none());
    hardware.write_port_word(port::PITCH + 2, 2048 - 218);
    hardware.write_port(port::VOLUME + 1, 0xC3);
    hardware.write_port(port::WAVE_BASE, 2);
    hardware.write(2 * 64 + 16, &[0x9F]);
    hardware.write_port(port::SOUND_CONTROL, SoundControl::CHANNEL_2.bits());
    let channels = Channel::all(&hardware);
    assert!(channels[1].is_on && !channels[0].is_on);
    assert_eq!(channels[1].describe(), "A4    440.4 Hz");
    assert_eq!(
        (channels[1].volumes, &channels[1].wave[..3]),
        ([12, 3], &[15, 9, 0][..])
    );
}

#[test]
fn bytes_are_typed_in_hex_and_only_for_ram() {
    let hardware = Hardware::new(Model::Mono, Cartridge::none());
    let typed = |text, at| super::memory::bytes_to_write(text, at, &hardware).ok();
    assert_eq!(
        typed(" 1f 0x2 c0FFee ", 0),
        Some(vec![0x1F, 2, 0xC0, 0xFF, 0xEE])
    );
    assert_eq!(
        [typed("1g", 0), typed("é", 0), typed("00 00", 0x3FFF)],
        [None, None, None]
    );
}

#[test]
fn every_panel_keeps_within_the_width_wherever_the_pointer_is() {
    let window = Rect::from_min_size(Pos2::ZERO, vec2(Inspector::WIDTH, 448.0));
    let cartridge = Cartridge::new(witch_tests::cartridge::PROBE.image().as_slice(), Vec::new());
    let consoles = [
        Console::judgehit(Model::Mono),
        battle(Model::Color),
        Console::boot(Hardware::new(Model::Color, cartridge)),
    ];
    let context = crate::fonts::new_context();
    for (console, (tab, _)) in consoles
        .iter()
        .flat_map(|console| TABS.map(|tab| (console, tab)))
    {
        let mut inspector = Inspector {
            tab,
            ..Inspector::default()
        };
        for step in 0..=16_u8 {
            let pointer = window.max * (f32::from(step) / 16.0);
            let input = RawInput {
                screen_rect: Some(window),
                events: vec![Event::PointerMoved(pointer)],
                ..RawInput::default()
            };
            _ = context.run(input, |context| {
                egui::CentralPanel::default().show(context, |ui| {
                    inspector.show(ui, console, &Debugging::default(), Orientation::Vertical);
                    let used = ui.min_rect();
                    assert!(window.contains_rect(used), "{tab:?} takes {used}");
                });
            });
        }
    }
}

#[test]
fn no_box_that_kills_ever_lies_on_a_ship_that_is_exposed_and_unharmed() {
    let plan = Plan::new(Difficulty::Hard, Mode::BossRush).unwrap();
    let mut console = Console::judgehit(Model::Mono).launching(plan);
    let mut close_calls = 0;
    for frame in 0..3000 {
        console.run_frame([Keys::Y1, Keys::Y3][frame / 50 % 2]);
        let boxes = console.judge_boxes();
        let with = |role| boxes.iter().filter(move |judged| judged.role == role);
        let is_touched = |own: &JudgedBox| {
            with(BoxRole::Hazard).any(|other| {
                let overlaps = |a: &JudgedBox, b: &JudgedBox| {
                    a.top_left.0 <= b.bottom_right.0 && a.top_left.1 <= b.bottom_right.1
                };
                overlaps(own, other) && overlaps(other, own)
            })
        };
        // Only an exposed ship has a box for grazes.
        if with(BoxRole::Graze).any(is_touched) {
            close_calls += 1;
            assert!(!with(BoxRole::Ship).any(is_touched), "frame {frame}");
        }
    }
    assert!(close_calls > 20, "{close_calls}");
}
