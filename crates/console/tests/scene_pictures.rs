//! How a scene's pictures are found, read and compared.

use std::fs;
use std::path::Path;

use console::scene::{Blessing, Scene, compare_with_png};
use png::{BitDepth, ColorType};
use ws_hw::Picture;

const WIDTH: usize = Picture::WIDTH;
const PIXELS: usize = WIDTH * Picture::HEIGHT;

fn write_png(file: &Path, width: usize, (color, depth): (ColorType, BitDepth), data: &[u8]) {
    let file = fs::File::create(file).unwrap();
    let mut encoder = png::Encoder::new(file, width as u32, (PIXELS / width) as u32);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[0xFF, 0xFF, 0xFF, 0, 0, 0]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
}

fn scene_in(folder: &Path, commands: &str) -> Scene {
    let file = folder.join("a.scene");
    fs::write(&file, format!("model mono\nwait frames 1\n{commands}")).unwrap();
    Scene::open(file).unwrap()
}

#[test]
fn a_png_is_compared_by_colour_whatever_its_format() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("white.png");
    for (color, depth, white) in [
        (ColorType::Rgb, BitDepth::Sixteen, 0xFF),
        (ColorType::Rgba, BitDepth::Eight, 0xFF),
        (ColorType::Grayscale, BitDepth::Four, 0xFF),
        (ColorType::GrayscaleAlpha, BitDepth::Sixteen, 0xFF),
        (ColorType::Indexed, BitDepth::One, 0),
    ] {
        let mut data = vec![white; PIXELS * color.samples() * depth as usize / 8];
        let wrong_pixels = |data: &[u8]| {
            write_png(&file, WIDTH, (color, depth), data);
            let difference = compare_with_png(&Picture::default(), &file).unwrap();
            difference.map(|difference| difference.wrong_pixels())
        };
        assert_eq!(wrong_pixels(&data), None, "{color:?}");
        data[0] ^= 0x80;
        assert_eq!(wrong_pixels(&data), Some(1), "{color:?}");
    }
}

#[test]
fn the_difference_marks_the_wrong_pixels_and_names_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("spots.png");
    let spots = [3 * WIDTH + 200, PIXELS - 1];
    let mut data = vec![[0xFF; 3]; PIXELS];
    for spot in spots {
        data[spot] = [0xFF, 0xFE, 0xFF];
    }
    write_png(
        &file,
        WIDTH,
        (ColorType::Rgb, BitDepth::Eight),
        data.as_flattened(),
    );
    let difference = compare_with_png(&Picture::default(), &file)
        .unwrap()
        .unwrap();
    let words = "in 2 pixels, the first at (200, 3): expected #fffeff, actual #ffffff";
    assert!(difference.to_string().ends_with(words), "{difference}");

    difference.save(folder.path().join("x")).unwrap();
    let diff = std::io::Cursor::new(fs::read(folder.path().join("x.diff.png")).unwrap());
    let mut reader = png::Decoder::new(diff).read_info().unwrap();
    reader.next_frame(data.as_flattened_mut()).unwrap();
    let marked: Vec<_> = (0..PIXELS)
        .filter(|&at| data[at] == [0xFF, 0, 0xFF])
        .collect();
    assert_eq!(marked, spots);
}

#[test]
fn an_unusable_png_is_an_error_on_its_line_until_it_is_blessed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.png");
    let scene = scene_in(folder.path(), "expect screen a.png");
    let refused_then_blessed = |cause: &str| {
        let error = scene.run().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line(), Some(3));
        Blessing::default().bless(&scene, |_| {}).unwrap();
        scene.assert_passes();
    };
    refused_then_blessed("a.png is missing");

    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    refused_then_blessed("not a readable PNG");

    write_png(
        &file,
        144,
        (ColorType::Grayscale, BitDepth::Eight),
        &vec![0; PIXELS],
    );
    refused_then_blessed("it is 144 x 224, but the raw picture is 224 x 144");

    fs::write(&file, vec![0; (4 << 20) + 1]).unwrap();
    refused_then_blessed("limit of 4 MiB");
}

#[test]
fn only_a_region_is_compared_and_blessing_leaves_a_file_whose_region_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let lit = |region: &str| {
        let lines = format!(
            "out shades 0xf0\nwait line 101\nout backdrop 1\nwait frames 1\nexpect screen a.png {region}"
        );
        scene_in(folder.path(), &lines)
    };
    let plain = scene_in(
        folder.path(),
        "out shades 0\nwait frames 1\nexpect screen a.png",
    );
    Blessing::default().bless(&plain, |_| {}).unwrap();
    Blessing::default()
        .bless(&lit("region 0 0 224 100"), |_| panic!("it is rewritten"))
        .unwrap();
    let failure = lit("region 5 98 10 3").run().unwrap()[0].to_string();
    assert!(
        failure.contains("in 10 pixels, the first at (5, 100)"),
        "{failure}"
    );
}

#[test]
fn a_png_is_found_in_any_case_and_with_either_slash() {
    let folder = tempfile::tempdir().unwrap();
    let scene = scene_in(folder.path(), "expect screen shots/a.png");
    Blessing::default().bless(&scene, |_| {}).unwrap();
    scene_in(folder.path(), r"EXPECT SCREEN SHOTS\A.PNG").assert_passes();
}

#[test]
fn a_scene_that_cannot_run_to_its_end_blesses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let scene = scene_in(folder.path(), "expect screen a.png\nwait line 200");
    let error = Blessing::default().bless(&scene, |_| {}).unwrap_err();
    assert_eq!(error.line(), Some(4));
    assert!(!folder.path().join("a.png").exists());
}

#[test]
fn each_region_of_one_file_is_blessed_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    let checks = "expect screen a.png region 0 0 224 16\nexpect screen a.png region 0 120 224 16";
    for shades in ["0xf0", "0x70"] {
        let lines =
            format!("out shades {shades}\nwait line 101\nout backdrop 1\nwait frames 1\n{checks}");
        let scene = scene_in(folder.path(), &lines);
        Blessing::default().bless(&scene, |_| {}).unwrap();
        scene.assert_passes();
    }
}

#[test]
fn a_loops_number_may_be_part_of_a_files_name() {
    let folder = tempfile::tempdir().unwrap();
    let scene = scene_in(folder.path(), "for i 9 10\nexpect screen $j-$i.png\nend");
    Blessing::default().bless(&scene, |_| {}).unwrap();
    assert!(
        ["$j-9.png", "$j-10.png"]
            .iter()
            .all(|it| folder.path().join(it).exists())
    );
}
