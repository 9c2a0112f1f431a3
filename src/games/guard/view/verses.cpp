#include "games/guard/view/verses.hpp"

#include "core/text.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/rehearsals.hpp"

namespace clew::guard {
namespace {

constexpr float verse_seconds = 4.2F;
constexpr float answer_after = 1.8F;
constexpr float line_height = 23;
constexpr float tail = 20;
constexpr float speaker_height = 44;
/// From this far down the screen a bubble may use its whole width.
constexpr float below_the_hud = 0.6F;

bool kneels(const Admirer& admirer) { return admirer.doing == Doing::kneeling; }

size_t count_phrases(const stage::Stage& stage, std::string_view table) {
  return stage.text.find(table)->as_map().size();
}

std::string words_of(const stage::Stage& stage, int32_t verse) {
  return stage.text("guard.notebook." + verse_id(verse) + ".about");
}

}  // namespace

Verses::Verses(stage::Stage& stage, const Sight& sight)
    : stage_(stage),
      recited_(static_cast<size_t>(sight.config.seed % 1000) * 7 + static_cast<size_t>(sight.day().entered)) {}

const Admirer* Verses::reciter(const Sight& sight) const {
  const auto found = std::ranges::find(sight.day().admirers, reciter_, &Admirer::id);
  return found != sight.day().admirers.end() && kneels(*found) ? &*found : nullptr;
}

void Verses::start_verse(const Sight& sight) {
  const std::vector<Admirer>& all = sight.day().admirers;
  auto next = std::ranges::find_if(all, [&](const Admirer& it) { return kneels(it) && it.id > reciter_; });
  if (next == all.end()) next = std::ranges::find_if(all, kneels);
  if (next == all.end()) return;
  reciter_ = next->id;
  verse_ = {words_of(stage_, static_cast<int32_t>(recited_++ % verse_count))};
  stage_.mixer.play("praise", {.at = audio::Spot{sight.ariadne().x, sight.ariadne().z}});
}

void Verses::overhear(const Rehearsed& event) {
  rehearsal_ = {words_of(stage_, event.verse)};
  rehearser_ = event.id;
}

void Verses::follow_rehearser(const Sight& sight, float dt) {
  if (!rehearsal_) return;
  const auto found = std::ranges::find(sight.day().admirers, rehearser_, &Admirer::id);
  // His words hang where he was scared, so that they can be read to the end.
  if (found != sight.day().admirers.end() && (!found->is_scared() || rehearsal_->age == 0))
    rehearsed_at_ = to_vec(found->position());
  rehearsal_->age += dt;
  if (rehearsal_->age > verse_seconds || sight.day().clock == 0) rehearsal_.reset();
}

void Verses::animate(const Sight& sight, float dt) {
  follow_rehearser(sight, dt);
  if (verse_) verse_->age += dt;
  if (answer_) answer_->age += dt;
  if (verse_ && (verse_->age > verse_seconds || reciter(sight) == nullptr)) {
    verse_.reset();
    answer_.reset();
  }
  if (!verse_) start_verse(sight);
  if (!verse_ || answer_ || verse_->age < answer_after) return;
  // Her answers weaken as the timer runs down.
  const float worn = 1 - share(refusal_ticks(sight.day()), sight.config.tuning.day.refusal_ticks);
  const size_t count = count_phrases(stage_, "guard.refusals");
  answer_ = {stage_.text("guard.refusals." +
                         std::to_string(std::min(static_cast<size_t>(worn * static_cast<float>(count)) + 1, count)))};
}

void Verses::draw_bubble(const Speech& speech, Vec2 mouth, Vec2 side, Colour colour, Vec2 player, Rect clear) const {
  render::Canvas& canvas = stage_.ui.canvas();
  const Rect screen = canvas.bounds();
  if (mouth.y > screen.h * below_the_hud) clear = {screen.x, clear.y, screen.w, clear.h};
  if (!clear.inset(-tail).contains(mouth)) return;
  const render::TextStyle style{18, palette->glaze, render::Align::centre};
  const auto lines = split(speech.text, '\n');
  Vec2 size(0, line_height * static_cast<float>(lines.size()) + 14);
  for (const std::string_view line : lines) size.x = std::max(size.x, canvas.text_width(line, style) + 28);
  const float zoom = std::min(stage_.ui.text_scale, clear.w / (size.x + 20));
  // With no room above him it hangs from his feet, so that it does not cover him.
  if (mouth.y - (size.y + tail) * zoom < clear.y) {
    side.y = 1;
    mouth.y += speaker_height;
  }
  const Vec2 room = Vec2(clear.x - mouth.x, clear.right() - mouth.x) / zoom + Vec2(1, -1) * (size.x / 2 + 6);
  const Rect box =
      Rect::around({glm::clamp(side.x * (size.x / 2 - 8), room.x, room.y), side.y * (size.y / 2 + tail)}, size);

  const auto saved = canvas.save();
  const Vec2 gap = glm::abs((player - mouth) / zoom - box.centre()) - size / 2.F;
  canvas.fade(glm::mix(0.3F, 1.F, progress(std::max(gap.x, gap.y), 0, 20)));
  canvas.translate(mouth);
  canvas.scale(zoom * glm::mix(0.3F, 1.F, overshoot(progress(speech.age, 0, 0.25F))));
  const float root = glm::clamp(side.x * 26, box.x + 24, box.right() - 24);
  const std::array pointer{Vec2(root - 10, side.y * (tail + 2)), Vec2(0), Vec2(root + 10, side.y * (tail + 2))};
  canvas.stroke(pointer, palette->glaze, 4);
  canvas.fill(box.inset(-2), palette->glaze, 16);
  canvas.fill(box, colour, 14);
  canvas.polygon(pointer, colour);
  Rect rows = box.inset(0, 7);
  for (const std::string_view line : lines) canvas.text(line, rows.take_top(line_height).centre(), style);
}

void Verses::draw(const Sight& sight, const render::Camera& camera, Rect clear) const {
  const Rect screen = stage_.ui.canvas().bounds();
  const Admirer* admirer = reciter(sight);
  const Vec2 player = camera.project(on_map(sight.player(), 0.8F), screen).value_or(Vec2(0));
  if (!verse_ || admirer == nullptr) {
    const auto mouth = camera.project(on_map(rehearsed_at_, 1.2F), screen);
    if (rehearsal_ && mouth) draw_bubble(*rehearsal_, *mouth, {0, -1}, palette->limestone, player, clear);
    return;
  }
  const float side = admirer->tile.x < sight.maze().centre().x ? -1 : 1;
  if (const auto mouth = camera.project(on_map(place_of(admirer->tile) + Vec2(side * 0.2F, 0), 0.95F), screen)) {
    draw_bubble(*verse_, *mouth, {side, -1}, rgb(0xffe3ea), player, clear);
  }
  if (const auto mouth = camera.project(sight.ariadne() + Vec3(-side * 0.25F, 1.15F, 0), screen); mouth && answer_) {
    draw_bubble(*answer_, *mouth, {-side, -1}, palette->limestone, player, clear);
  }
}

}  // namespace clew::guard
