#include "stage/cutscene/cutscene_player.hpp"

#include "content/translation.hpp"
#include "ui/rich_text.hpp"

namespace clew::stage {
namespace {

constexpr float fade_seconds = 0.35F;
constexpr float border_height = 46;
constexpr float trim_height = 26;
constexpr float headroom = 14;
constexpr float band_height = picture_height + headroom + 2 * (border_height + trim_height);
constexpr float subtitle_height = 132;
/// An upright screen shows only this much of the picture's width, larger, and its subtitles larger too.
constexpr float upright_width = 640;
constexpr float upright_type = 1.4F;
/// How far an actor goes for each radian of his stride, and the speed at which it is at its full swing.
constexpr float stride = 21;
constexpr float full_walk = 45;

float type_scale(const ui::Ui& ui) {
  const Rect screen = ui.canvas().bounds();
  return std::max(ui.text_scale, screen.h > screen.w ? upright_type : 1);
}

/// Side by side along `strip`, which has been scrolled left by `scroll`.
void repeat(render::Canvas& canvas, const render::Picture& picture, Rect strip, float scroll) {
  const float width = strip.h * picture.size().x / picture.size().y;
  const float first = std::floor((strip.x + scroll) / width) * width - scroll;
  for (int index = 0; first + index * width < strip.right(); ++index) {
    canvas.picture(picture, {first + index * width, strip.y, width, strip.h});
  }
}

/// Darkens the band towards the sides, as the belly of a vase turns away.
void round_off(render::Canvas& canvas, Rect band, Colour shade) {
  for (const float side : {0.F, 1.F}) {
    const float inner = glm::mix(side, 0.5F, 0.42F);
    const render::Spot a{band.at(side, 0), faded(shade, 0.6F)}, b{band.at(side, 1), faded(shade, 0.6F)};
    const render::Spot c{band.at(inner, 1), faded(shade, 0)}, d{band.at(inner, 0), faded(shade, 0)};
    canvas.triangles(std::array{a, b, c, a, c, d});
  }
}

}  // namespace

void CutscenePlayer::animate(float dt) {
  const auto due = [&](float time) { return time >= time_ && time < time_ + dt; };
  for (const SpokenLine& line : scene_.lines) {
    if (due(line.start)) stage_.mixer.speak(line.recording);
  }
  for (const SoundCue& cue : scene_.sounds) {
    if (due(cue.time)) stage_.mixer.play(cue.sound);
  }
  time_ += dt;
  gaze_ = approach(gaze_, interest(), 2, dt);
}

float CutscenePlayer::interest() const {
  const float middle = std::round(scene_.picture.at(time_)) * picture_pitch + picture_width / 2;
  const SpokenLine* line = scene_.line_at(time_);
  float sum = 0;
  float weights = 0;
  for (const Actor& actor : scene_.actors) {
    const float offset = actor.x.at(time_) - middle;
    const bool is_scenery = actor.parts.size() == 1;
    if (std::abs(offset) > picture_width / 2) continue;
    const bool speaks = line != nullptr && line->speaker == actor.name;
    const float weight = actor.opacity.at(time_) * (speaks ? 2.5F : is_scenery ? 0.2F : 1);
    sum += offset * weight;
    weights += weight;
  }
  return weights > 0 ? sum / weights : 0;
}

bool CutscenePlayer::done() const { return time_ >= scene_.seconds + fade_seconds; }

void CutscenePlayer::draw_actor(const Actor& actor) const {
  const float opacity = actor.opacity.at(time_);
  if (opacity <= 0) return;
  const float x = actor.x.at(time_);
  const float walking = saturate(std::abs(actor.x.at(time_ + 0.1F) - actor.x.at(time_ - 0.1F)) / 0.2F / full_walk);
  const float step = walking * std::sin(x / stride);
  const float sway = std::sin(time_ * 1.7F + actor.x.at(0));
  const float acting = ease(actor.acting.at(time_));
  float talk = 0;
  if (const SpokenLine* line = scene_.line_at(time_); line != nullptr && line->speaker == actor.name) {
    const float left = line->start + line->seconds - time_;
    talk = (0.4F + wobble(time_ * 5)) * saturate(4 * std::min(time_ - line->start, left));
  }

  render::Canvas& canvas = stage_.graphics.canvas();
  const auto saved = canvas.save();
  canvas.fade(opacity);
  canvas.translate({x, -actor.y.at(time_) - 4 * (walking - std::abs(step))});
  const float facing = actor.facing.at(time_);
  canvas.scale(Vec2(std::copysign(std::max(std::abs(facing), 0.05F), facing), 1) * actor.size);
  for (const PuppetPart& part : actor.parts) {
    const auto part_saved = canvas.save();
    const render::Picture picture = stage_.graphics.art.picture(part.picture);
    const Vec2 size = picture.size() / part.pixels_per_unit;
    canvas.translate({part.x, part.y});
    canvas.rotate(degree * (part.turn + part.idle * sway + part.walk * step + part.talk * talk + part.act * acting));
    canvas.picture(picture, {-part.pivot_x, -part.pivot_y, size.x, size.y});
  }
}

/// In the picture's units, with the middle of the ground at the origin.
void CutscenePlayer::draw_band(const Backdrop& backdrop) const {
  render::Canvas& canvas = stage_.graphics.canvas();
  const float turning = scene_.picture.at(time_);
  const float half = std::min(canvas.bounds().w, picture_pitch) / 2;
  const float unseen = std::max(picture_width / 2 - half, 0.F);
  const float scroll =
      (std::floor(turning) + ease(glm::fract(turning))) * picture_pitch + glm::clamp(gaze_, -unseen, unseen);
  const Rect band{-half, border_height + trim_height - band_height, 2 * half, band_height};
  canvas.clip(band);
  canvas.gradient(band, shaded(backdrop.ground, 1.05F), shaded(backdrop.ground, 0.94F));
  Rect inside = band;
  render::Art& art = stage_.graphics.art;
  repeat(canvas, art.picture(backdrop.trim), inside.take_top(trim_height), scroll);
  repeat(canvas, art.picture(backdrop.trim), inside.take_bottom(trim_height), scroll);
  repeat(canvas, art.picture(backdrop.border), inside.take_top(border_height), scroll);
  repeat(canvas, art.picture(backdrop.border), inside.take_bottom(border_height), scroll);
  {
    const auto saved = canvas.save();
    canvas.translate({-picture_width / 2 - scroll, 0});
    for (const Actor& actor : scene_.actors) {
      if (std::abs(actor.x.at(time_) - scroll - picture_width / 2) < half + picture_width / 4) draw_actor(actor);
    }
  }
  round_off(canvas, band, backdrop.surround);
}

void CutscenePlayer::draw_subtitle(Rect box) const {
  const SpokenLine* line = scene_.line_at(time_);
  if (line == nullptr) return;
  ui::Ui& ui = stage_.ui;
  const float scale = type_scale(ui);
  const auto saved = ui.canvas().save();
  ui.canvas().fade(progress(time_ - line->start, 0, 0.15F));
  ui.canvas().text(content::translated(stage_.text, line->title), box.take_top(36 * scale).centre(),
                   {24 * scale, ui.theme.accent, render::Align::centre, ui.theme.heading});
  ui::paragraph(ui, ui::literal(content::translated(stage_.text, line->text)), box,
                {25 * scale, ui.theme.text, render::Align::centre});
}

void CutscenePlayer::draw(const Backdrop& backdrop) const {
  render::Canvas& canvas = stage_.graphics.canvas();
  const Rect screen = canvas.bounds();
  const float below = subtitle_height * type_scale(stage_.ui);
  const float scale =
      std::min(screen.w / (screen.h > screen.w ? upright_width : picture_width), (screen.h - below - 24) / band_height);
  const float bottom = (screen.h - below + band_height * scale + 16) / 2;
  canvas.fill(screen.inset(-2), backdrop.surround);
  {
    const auto saved = canvas.save();
    canvas.translate({screen.centre().x, bottom - (border_height + trim_height) * scale});
    canvas.scale(scale);
    draw_band(backdrop);
  }
  const float width = std::min(screen.w - 40, 900 * stage_.ui.text_scale);
  draw_subtitle({screen.centre().x - width / 2, bottom + 6, width, below});
  const float dark = std::max(1 - progress(time_, 0, fade_seconds), progress(time_ - scene_.seconds, 0, fade_seconds));
  if (dark > 0) canvas.fill(screen.inset(-2), faded(backdrop.surround, dark));
}

}  // namespace clew::stage
