#include "stage/scenery/thread_map.hpp"

#include "core/text.hpp"
#include "stage/scenery/paper.hpp"

namespace clew::stage {
namespace {

constexpr int ticks_between_looks = 12;
constexpr float least_stride = 0.35F;
/// A longer one is a jump, and no thread is laid along it.
constexpr float longest_stride = 4.5F;

Vec2 place_in(const Value& value) { return {value.at("x").as_number(-1e6, 1e6), value.at("y").as_number(-1e6, 1e6)}; }

void add_pin(ThreadMap& map, Vec2 at, Mark mark) {
  int count = 0;
  for (const ThreadMap::Pin& pin : map.pins) count += static_cast<int>(pin.numbers.size());
  auto pin = std::ranges::find_if(map.pins, [&](const ThreadMap::Pin& it) { return it.at == at && it.mark == mark; });
  if (pin == map.pins.end()) pin = map.pins.insert(pin, {at, mark, map.thread.size()});
  if (mark == Mark::numbered) pin->numbers.push_back(count + 1);
}

void draw_thread(render::Canvas& canvas, std::span<const Vec2> thread, float width) {
  std::vector<Vec2> piece;
  for (size_t index = 0; index <= thread.size(); ++index) {
    if (index == thread.size() || (index > 0 && glm::distance(thread[index], thread[index - 1]) > longest_stride)) {
      canvas.stroke(piece, thread_red, width);
      piece.clear();
    }
    // It wanders a little, so that the way back shows beside the way there.
    if (index < thread.size())
      piece.push_back(thread[index] + Vec2(wobble(index / 5.F, 1), wobble(index / 5.F, 2)) * 0.2F);
  }
}

void draw_pin(render::Canvas& canvas, const ThreadMap::Pin& pin, float radius) {
  if (pin.mark == Mark::numbered) {
    std::vector<std::string> numbers;
    numbers.reserve(pin.numbers.size());
    for (const int number : pin.numbers) numbers.push_back(std::to_string(number));
    const bool fatal = numbers.size() > 1;
    const std::string label = joined(numbers, " & ");
    const render::TextStyle style{radius * 1.7F, fatal ? paper_white : wall_ink, render::Align::centre};
    const Rect tag =
        Rect::around(pin.at, {std::max(canvas.text_width(label, style) + radius, 2.5F * radius), 2.5F * radius});
    canvas.fill(tag.inset(-radius / 5), fatal ? paper_white : wall_ink, 2 * radius);
    canvas.fill(tag, fatal ? thread_red : prize_gold, 2 * radius);
    canvas.text(label, pin.at, style);
  } else if (pin.mark == Mark::danger) {
    for (const auto& [colour, width] : {std::pair{paper_white, 0.9F}, std::pair{shaded(thread_red, 0.6F), 0.5F}}) {
      for (const Vec2 arm : {Vec2(radius), Vec2(radius, -radius)})
        canvas.line(pin.at - arm * 0.8F, pin.at + arm * 0.8F, colour, radius * width);
    }
  } else if (pin.mark == Mark::prize) {
    std::array<Vec2, 10> star{};
    for (int point = 0; point < 10; ++point)
      star[point] = pin.at + along(tau * point / 10) * radius * (point % 2 == 0 ? 1.5F : 0.7F);
    canvas.polygon(star, prize_gold);
    canvas.stroke(star, wall_ink, radius / 5, true);
  } else {
    canvas.disc(pin.at, radius * 0.75F, paper_white);
    canvas.disc(pin.at, radius * 0.55F, rgb(0x2f7f9b));
  }
}

}  // namespace

std::vector<ThreadMap> trace_threads(const sim::Rulebook& rules, const sim::Replay& replay, const Profile& profile) {
  const std::unique_ptr<sim::Game> game = rules.start(replay.setup);
  std::vector<ThreadMap> maps;
  const auto look = [&] {
    const Value state = game->report();
    const Value* number = state.find("level");
    const auto level = static_cast<int32_t>(number != nullptr ? number->as_whole(1, INT32_MAX) : 1);
    if (maps.empty() || maps.back().level != level)
      maps.push_back({level, maze::from_rows(game->level(level).rows).walls, profile.paper});
    const Vec2 at = place_in(state.at("player"));
    std::vector<Vec2>& thread = maps.back().thread;
    if (thread.empty() || glm::distance(thread.back(), at) > least_stride) thread.push_back(at);
    return at;
  };
  look();
  for (int32_t index = 0; index < replay.inputs.size(); ++index) {
    const sim::Input& input = replay.inputs[index].front();
    game->step(input);
    if (index % ticks_between_looks == 0 || input.choice != sim::no_choice || game->over()) look();
    for (const sim::Event& event : game->events()) {
      const auto mark = std::ranges::find(profile.marks, event.name, &std::pair<std::string, Mark>::first);
      if (mark == profile.marks.end()) continue;
      const Vec2 player = look();
      add_pin(maps.back(), event.details.find("x") != nullptr ? place_in(event.details) : player, mark->second);
    }
  }
  return maps;
}

void draw_thread_map(ui::Ui& ui, const ThreadMap& map, Rect box, float drawn) {
  render::Canvas& canvas = ui.canvas();
  const auto saved = canvas.save();
  const float block = enter_sheet(canvas, map.walls, box, map.paper);
  const float width = block * static_cast<float>(map.walls.width);
  const size_t laid = std::max<size_t>(std::lround(drawn * map.thread.size()), 1);
  const float radius = std::clamp(block * 0.36F, width / 65, width / 40) / block;
  draw_thread(canvas, std::span(map.thread).first(laid), radius / 2.4F);
  canvas.arc(map.thread.front(), radius * 0.8F, thread_red, radius / 2.4F);
  canvas.disc(map.thread[laid - 1], radius * 1.15F, paper_white);
  canvas.disc(map.thread[laid - 1], radius * 0.9F, thread_red);
  for (const ThreadMap::Pin& pin : map.pins) {
    if (pin.after <= laid) draw_pin(canvas, pin, radius);
  }
}

void draw_legend(ui::Ui& ui, std::span<const std::pair<std::string, Mark>> meanings, Rect row) {
  constexpr float pin_room = 26;
  constexpr float between = 16;
  render::Canvas& canvas = ui.canvas();
  const render::TextStyle style{.size = 17, .colour = ui.theme.quiet};
  float width = -between;
  for (const auto& [words, mark] : meanings) width += pin_room + canvas.text_width(words, style) + between;
  const auto saved = canvas.save();
  canvas.translate(row.centre());
  canvas.scale(std::min(1.F, row.w / std::max(width, 1.F)));
  float left = -width / 2;
  for (const auto& [words, mark] : meanings) {
    draw_pin(canvas, {.at = {left + 10, 0}, .mark = mark, .after = 0, .numbers = {1}}, 7);
    left += pin_room + canvas.text(words, {left + pin_room, 0}, style) + between;
  }
}

}  // namespace clew::stage
