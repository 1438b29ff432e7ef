#!/usr/bin/env python3
"""Make the pictures of the manual and the README from the autopilot's runs. Needs Pillow."""

import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
WIDTH, HEIGHT, GAP = 144, 224, 4
# For each stage: an area, its set piece, its mid-boss and two phases of its boss, each as (part, frame).
STAGES = {
    1: [(2, 420), (7, 700), (4, 300), (9, 503), (11, 540)],
    2: [(1, 700), (6, 1200), (4, 500), (9, 520), (11, 565)],
    3: [(2, 620), (3, 720), (5, 560), (8, 480), (11, 560)],
    4: [(1, 620), (5, 620), (3, 440), (8, 400), (11, 560)],
    5: [(1, 200), (5, 820), (3, 480), (8, 520), (12, 900)],
}
ANIMATED_PART = "2-10"
ANIMATED_FRAMES = slice(1540, 1870, 3)
MILLISECONDS_PER_PICTURE = 40


def cargo_run(*arguments: str) -> str:
    command = ["cargo", "run", "--quiet", *arguments]
    return subprocess.run(command, cwd=HERE.parent.parent, check=True, stdout=subprocess.PIPE, text=True).stdout


def picture(options: str) -> Image.Image:
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        cargo_run("--", "--headless", "--screenshot", file.name, *options.split())
        return Image.open(file.name).convert("RGB")


def doubled(image: Image.Image) -> Image.Image:
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)


def strip(images: list[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (len(images) * (WIDTH + GAP) - GAP, HEIGHT))
    for index, image in enumerate(images):
        whole.paste(image, (index * (WIDTH + GAP), 0))
    return whole


def indexed(image: Image.Image) -> Image.Image:
    return image.quantize(256, dither=Image.Dither.NONE)


def save(name: str, image: Image.Image) -> None:
    indexed(image).save(HERE / name, optimize=True)


def save_animation(name: str, images: Iterable[Image.Image]) -> None:
    # The frames of an animated PNG share one palette, so they are indexed together.
    frames = list(images)
    whole = indexed(strip(frames))
    lefts = range(0, whole.width, WIDTH + GAP)
    first, *rest = (doubled(whole.crop((left, 0, left + WIDTH, HEIGHT))) for left in lefts)
    first.save(
        HERE / name, save_all=True, append_images=rest, duration=MILLISECONDS_PER_PICTURE, loop=0, optimize=True
    )


def main() -> None:
    save("title.png", doubled(picture("--frames 60")))
    save("hud.png", doubled(picture("--autopilot --boss-rush --frames 1900")))
    one_of_each = []
    for stage, moments in STAGES.items():
        pictures = [picture(f"--autopilot --practice {stage}-{part} --frames {frame}") for part, frame in moments]
        save(f"stage{stage}.png", strip(pictures))
        one_of_each.append(pictures[0])
    save("journey.png", strip(one_of_each))
    keys = cargo_run("-p", "game", "--example", "lab", "--", "keys", ANIMATED_PART, "daring")
    with tempfile.TemporaryDirectory() as folder:
        cargo_run("--", "--headless", "--dump-frames", folder, "--practice", ANIMATED_PART, *keys.split())
        save_animation("play.png", map(Image.open, sorted(Path(folder).iterdir())[ANIMATED_FRAMES]))


if __name__ == "__main__":
    main()
