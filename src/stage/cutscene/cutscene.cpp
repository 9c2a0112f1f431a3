#include "stage/cutscene/cutscene.hpp"

#include <algorithm>
#include <cstdint>

#include "content/assets.hpp"
#include "content/script.hpp"

namespace clew::stage {
namespace {

using content::ScriptLine;

constexpr float opening_seconds = 0.6F;
constexpr float breath_seconds = 0.4F;
constexpr float turn_seconds = 0.9F;
constexpr float gesture_seconds = 0.22F;

CLEW_ENUM(Setting, sheet, puppet, part, recordings, speaker, pronounce, scene)
CLEW_ENUM(Verb, put, move, face, act, rest, drop, say, sound, wait, turn)
CLEW_ENUM(Facing, left, right)

uint32_t little_endian(std::string_view bytes, size_t at) {
  uint32_t value = 0;
  for (size_t byte = 0; byte < 4 && at + byte < bytes.size(); ++byte) {
    value |= uint32_t{static_cast<uint8_t>(bytes[at + byte])} << (8 * byte);
  }
  return value;
}

/// From an Ogg Vorbis file's headers, without decoding it. A line with no recording gets time to be read.
float seconds_of(const SpokenLine& line) {
  constexpr size_t rate_at = 40;
  constexpr size_t count_in_page = 6;
  constexpr float letters_a_second = 14;
  const std::string_view ogg = content::find_asset(line.recording).value_or("");
  const uint32_t rate = little_endian(ogg, rate_at);
  if (rate == 0) return 1 + static_cast<float>(line.text.size()) / letters_a_second;
  return static_cast<float>(little_endian(ogg, ogg.rfind("OggS") + count_in_page)) / static_cast<float>(rate);
}

template <class Map>
const auto& named(const Map& map, const std::string& name, std::string_view what, const ScriptLine& line) {
  const auto found = map.find(name);
  if (found == map.end()) line.fail("there is no " + std::string(what) + " " + in_quotes(name));
  return found->second;
}

class Reader {
 public:
  void read(ScriptLine& line) {
    const std::string word = line.word();
    if (const std::optional<Setting> setting = from_name<Setting>(word)) {
      read_setting(*setting, line);
    } else if (const std::optional<Verb> cue = from_name<Verb>(word); cue && scene_ != nullptr) {
      read_cue(*cue, line);
    } else {
      line.fail(cue ? in_quotes(word) + " belongs in a scene" : "unknown command " + in_quotes(word));
    }
    line.expect_end();
  }

  Cutscenes take() { return std::move(scenes_); }

 private:
  void read_setting(Setting setting, ScriptLine& line) {
    const std::string name = line.word();
    switch (setting) {
      case Setting::sheet:
        sheet_ = name;
        pixels_per_unit_ = positive(line);
        break;
      case Setting::puppet: puppet_ = &puppets_[name]; break;
      case Setting::part: read_part(name, line); break;
      case Setting::recordings: folder_ = name; break;
      case Setting::speaker: titles_[name] = line.word(); [[fallthrough]];
      case Setting::pronounce:
        // The rest is for scripts/voices.
        while (!line.done()) line.word();
        break;
      case Setting::scene:
        if (scenes_.contains(name)) line.fail("there is already a scene " + in_quotes(name));
        scene_name_ = name;
        scene_ = &scenes_[name];
        scene_->seconds = opening_seconds;
        picture_ = 0;
        fresh_ = true;
    }
  }

  static float positive(ScriptLine& line) {
    const float number = line.number();
    if (number <= 0) line.fail("expected a number above zero");
    return number;
  }

  void read_part(const std::string& region, ScriptLine& line) {
    if (puppet_ == nullptr) line.fail("a part belongs in a puppet");
    PuppetPart part{.picture = sheet_ + "#" + region, .pixels_per_unit = pixels_per_unit_};
    const auto option = [&](std::string_view name, auto&... values) {
      if (line.take(name)) ((values = line.number()), ...);
    };
    option("at", part.x, part.y);
    option("pivot", part.pivot_x, part.pivot_y);
    option("turn", part.turn);
    option("idle", part.idle);
    option("walk", part.walk);
    option("talk", part.talk);
    option("act", part.act);
    puppet_->push_back(part);
  }

  /// The one of that name that was put last.
  Actor& actor(ScriptLine& line) {
    const std::string name = line.word();
    const auto found = std::ranges::find(scene_->actors.rbegin(), scene_->actors.rend(), name, &Actor::name);
    if (found == scene_->actors.rend()) line.fail(in_quotes(name) + " has not been put in this scene");
    return *found;
  }

  void read_cue(Verb cue, ScriptLine& line) {
    float& now = scene_->seconds;
    switch (cue) {
      case Verb::put: put(line); break;
      case Verb::move: move(actor(line), line); break;
      case Verb::face: {
        Curve& facing = actor(line).facing;
        facing.change(now, gesture_seconds, line.choice<Facing>() == Facing::left ? -1 : 1);
        break;
      }
      case Verb::act: actor(line).acting.change(now, gesture_seconds, 1); break;
      case Verb::rest: actor(line).acting.change(now, 2 * gesture_seconds, 0); break;
      case Verb::drop: actor(line).opacity.change(now, gesture_seconds, 0); break;
      case Verb::say: say(line); break;
      case Verb::sound: scene_->sounds.push_back({now, line.word()}); break;
      case Verb::wait: now += positive(line); break;
      case Verb::turn: scene_->picture.change(now, turn_seconds, ++picture_); now += turn_seconds;
    }
    fresh_ = cue == Verb::turn || (fresh_ && cue != Verb::say && cue != Verb::wait);
  }

  void put(ScriptLine& line) {
    Actor actor{.name = line.word()};
    actor.parts = named(puppets_, line.take("as") ? line.word() : actor.name, "puppet", line);
    actor.x = Curve(line.number() + picture_ * picture_pitch);
    if (line.number_is_next()) actor.y = Curve(line.number());
    if (line.take("left")) actor.facing = Curve(-1);
    if (line.take("size")) actor.size = positive(line);
    // What is put before anything happens in a picture is there as it comes into view.
    const float since = fresh_ ? std::max(scene_->seconds - turn_seconds, 0.F) : scene_->seconds;
    actor.opacity.change(since, gesture_seconds, 1);
    scene_->actors.push_back(std::move(actor));
  }

  /// It turns to face the way that it goes.
  void move(Actor& actor, ScriptLine& line) const {
    const float now = scene_->seconds;
    const float x = line.number() + picture_ * picture_pitch;
    const float y = line.number_is_next() ? line.number() : actor.y.at(now);
    if (!line.take("in")) line.fail("a move ends with \"in SECONDS\"");
    const float seconds = positive(line);
    actor.facing.change(now, gesture_seconds, x < actor.x.at(now) ? -1 : 1);
    actor.x.change(now, seconds, x);
    actor.y.change(now, seconds, y);
  }

  void say(ScriptLine& line) {
    SpokenLine spoken{.start = scene_->seconds, .speaker = line.word()};
    spoken.title = named(titles_, spoken.speaker, "speaker", line);
    spoken.text = line.word();
    spoken.recording = folder_ + "/" + scene_name_ + "_" + std::to_string(scene_->lines.size() + 1) + ".ogg";
    spoken.seconds = seconds_of(spoken);
    scene_->seconds += spoken.seconds + breath_seconds;
    scene_->lines.push_back(std::move(spoken));
  }

  Cutscenes scenes_;
  std::map<std::string, std::vector<PuppetPart>> puppets_;
  std::map<std::string, std::string> titles_;
  std::string sheet_;
  float pixels_per_unit_ = 1;
  std::string folder_;
  std::vector<PuppetPart>* puppet_ = nullptr;
  Cutscene* scene_ = nullptr;
  std::string scene_name_;
  float picture_ = 0;
  bool fresh_ = true;
};

}  // namespace

void Curve::change(float start, float seconds, float value) {
  const float from = at(start);
  std::erase_if(keys_, [&](const Key& key) { return key.time > start; });
  keys_.insert(keys_.end(), {{start, from}, {start + seconds, value}});
}

float Curve::at(float time) const {
  const auto after = std::ranges::upper_bound(keys_, time, {}, &Key::time);
  if (after == keys_.begin()) return after->value;
  const Key& before = *(after - 1);
  if (after == keys_.end()) return before.value;
  return before.value + (after->value - before.value) * (time - before.time) / (after->time - before.time);
}

const SpokenLine* Cutscene::line_at(float time) const {
  const auto found = std::ranges::find_if(lines, [&](const SpokenLine& line) {
    return time >= line.start && time < line.start + line.seconds + breath_seconds;
  });
  return found == lines.end() ? nullptr : &*found;
}

Cutscenes parse_cutscenes(std::span<const ScriptText> scripts) {
  Reader reader;
  for (const ScriptText& script : scripts) {
    for (ScriptLine& line : content::parse_script(script.text, script.file)) reader.read(line);
  }
  return reader.take();
}

Cutscenes load_cutscenes(std::span<const std::string_view> paths) {
  std::vector<ScriptText> scripts;
  for (const std::string_view path : paths) scripts.push_back({path, content::asset(path)});
  return parse_cutscenes(scripts);
}

bool is_recorded(const SpokenLine& line) {
  const std::string tag = "LINE=" + line.speaker + ": [" + line.text + "]";
  return content::find_asset(line.recording).value_or("").find(tag) != std::string_view::npos;
}

}  // namespace clew::stage
