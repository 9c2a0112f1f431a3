// A frame in words, for a screen reader: its heading, text and controls, and what is to be said aloud.
// It is taken down from the hotspots and the text as they are drawn, so a screen needs no code of its own for it.
#pragma once

#include "core/fields.hpp"
#include "render/canvas/text_watch.hpp"
#include "ui/announcer.hpp"
#include "ui/ui.hpp"

namespace clew::ui {

/// A `slider` is anything whose value left and right change.
CLEW_ENUM(Role, heading, text, button, toggle, slider, field)

struct Description {
  Role role = Role::button;
  std::string name;
  /// Of a slider or a field.
  std::string value;
  /// Of a toggle.
  bool on = false;
  bool available = true;

  bool operator==(const Description&) const = default;
};

class Transcript {
 public:
  struct Item : Description {
    /// Names a control from one frame to the next, and is 0 for text. A hotspot's is its focus token.
    uint64_t id = 0;
    /// Any other control is worked by a click in its middle.
    bool is_hotspot = false;
    /// In pixels.
    Pixels corner{}, size{};

    bool operator==(const Item&) const = default;
  };

  /// While it lasts, all that is drawn counts as this one text, or as nothing if that is empty. The outermost holds.
  class [[nodiscard]] Passage {
   public:
    /// `transcript` may be null.
    Passage(Transcript* transcript, std::string text, Role role = Role::text);
    Passage(const Passage&) = delete;
    ~Passage();

   private:
    Transcript* transcript_;
  };

  /// From here to `end` it hears passages, but no single lines, which in a game's picture are bare figures.
  void begin();
  /// Single lines count too. One that lies in the latest hotspot names it, and the first other may be the heading.
  void hear_lines() { hears_lines_ = true; }
  /// A panel hides all that has been drawn so far, and its lines count.
  void cover();
  void end(const Ui& ui);
  /// Another screen or page has come.
  void restart() { announcer_.restart(); }

  void add_hotspot(const render::Canvas& canvas, uint64_t id, Rect rect);
  /// Stands in for the text in the latest control.
  void describe(Description description);
  /// Something that takes clicks, but never the focus.
  void add_control(const render::Canvas& canvas, std::string_view id, Rect rect, Description description);
  /// Text that is there to be read, but is neither drawn nor said.
  void write(std::string text, Role role = Role::text);
  void say(std::string text) { news_.push_back(std::move(text)); }
  /// Given in each frame. It is said when `moment` changes, and when it is back after a frame without.
  void brief(int64_t moment, std::string text) { briefing_ = {moment, std::move(text)}; }

  /// These two hold from `end` to the next `begin`. The heading is first.
  const std::vector<Item>& items() const { return items_; }
  uint64_t focus() const { return focus_; }
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }

 private:
  enum class Source : uint8_t { line, passage, unseen };
  struct Entry {
    Item item;
    Source source = Source::unseen;
    Rect place;
  };
  /// The latest.
  struct OpenControl {
    size_t index;
    Rect clip;
    bool described = false;
  };

  void open_control(const render::Canvas& canvas, uint64_t id, Rect rect);
  bool lies_in_control(const render::DrawnText& drawn) const;
  void hear(const render::DrawnText& drawn);
  void put_heading_first();

  std::vector<Entry> entries_;
  std::optional<OpenControl> control_;
  std::optional<Description> passage_;
  bool hears_lines_ = false;
  std::optional<std::pair<int64_t, std::string>> briefing_;
  std::optional<int64_t> briefed_;
  Announcer announcer_;
  std::vector<Item> items_;
  uint64_t focus_ = 0;
  std::vector<std::string> news_;
};

/// For the latest hotspot or widget, where the text that is drawn in it would not name it.
inline void describe(const Ui& ui, Description description) {
  if (ui.transcript != nullptr) ui.transcript->describe(std::move(description));
}

/// "a, b, c", of those that are not empty.
std::string listed(std::initializer_list<std::string_view> parts);

}  // namespace clew::ui
