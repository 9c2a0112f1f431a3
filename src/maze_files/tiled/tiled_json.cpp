#include "maze_files/tiled/tiled_json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "content/text_file.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "maze_files/tiled/tiled_data.hpp"

namespace clew::maze_files {
namespace {

using content::XmlElement;
using Json = nlohmann::json;

/// Tiled's own keys are far shorter, and every object in a list gets a copy of the list's.
constexpr size_t longest_key = 32;
constexpr size_t most_keys = 1000;

/// Lets the parser's reading count the lines, which it does not report by itself.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  int* line;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    *line += *at++ == '\n' ? 1 : 0;
    return *this;
  }
  bool operator==(const CountingIterator&) const = default;
};

/// JSON keeps a layer's tiles and their encoding in the layer itself, and says the kind of a layer in its "type".
void reshape(XmlElement& element) {
  if (element.is("chunks")) element.name = "chunk";
  if (element.is("objects")) element.name = "object";
  if (!element.is("layers")) return;
  element.name = word_of(element, "type");
  if (!element.is("tilelayer")) return;
  const std::string encoding = word_of(element, "encoding");
  XmlElement data{"data",
                  {{"encoding", encoding.empty() ? "csv" : encoding}, {"compression", word_of(element, "compression")}},
                  std::exchange(element.text, {}),
                  std::exchange(element.children, {}),
                  element.line};
  element.name = "layer";
  element.children.push_back(std::move(data));
}

/// An object becomes an element named after its key, and its plain values become attributes. "data" becomes text, with
/// commas if it is a list: a tree of values would take fifty bytes a tile.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  XmlElement build(std::string_view text) {
    text_ = text;
    Json::sax_parse(CountingIterator{std::to_address(text.begin()), &line_},
                    CountingIterator{std::to_address(text.end()), &line_}, this);
    return std::move(root_);
  }

  bool null() override { return add("null"); }
  bool boolean(bool flag) override { return add(flag ? "true" : "false"); }
  bool number_integer(int64_t whole) override { return add(std::to_string(whole)); }
  bool number_unsigned(uint64_t whole) override { return add(std::to_string(whole)); }
  bool number_float(double /*number*/, const std::string& text) override { return add(text); }
  bool string(std::string& text) override { return add(text); }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }

  bool key(std::string& key) override {
    open_.back().key = lower_case(std::string_view(key).substr(0, longest_key));
    return true;
  }

  bool start_object(size_t /*size*/) override {
    go_deeper();
    count_part();
    open_.push_back({{.name = open_.empty() ? "map" : open_.back().key, .line = line_}});
    return true;
  }

  bool end_object() override {
    --depth_;
    XmlElement done = std::move(open_.back().element);
    open_.pop_back();
    reshape(done);
    (open_.empty() ? root_ : open_.back().element.children.emplace_back()) = std::move(done);
    return true;
  }

  bool start_array(size_t /*size*/) override {
    go_deeper();
    ++innermost().lists;
    return true;
  }

  bool end_array() override {
    --depth_;
    --open_.back().lists;
    return true;
  }

  bool parse_error(size_t position, const std::string& token, const Json::exception& /*error*/) override {
    const int line = content::line_at(text_, position - 1);
    if (position > text_.size()) throw Error("the JSON ends too early: the file is cut short", line);
    throw Error("not valid JSON, near " + in_quotes(token), line);
  }

 private:
  struct Open {
    XmlElement element;
    std::string key;
    int lists = 0;
  };

  Open& innermost() {
    if (open_.empty()) throw Error("expected a Tiled map, which starts with {", line_);
    return open_.back();
  }

  bool add(std::string_view value) {
    Open& open = innermost();
    if (open.key == "data") {
      open.element.text += value;
      if (open.lists > 0) open.element.text += ',';
    } else if (open.lists == 0 && value != "null") {
      count_part();
      if (open.element.attributes.size() == most_keys)
        throw Error(fmt::format("more than {} keys in one object", most_keys), line_);
      open.element.attributes.push_back({open.key, std::string(value)});
    }
    return true;
  }

  void go_deeper() {
    if (++depth_ > deepest_nesting) throw too_deep(line_);
  }

  void count_part() {
    if (++parts_ <= content::most_xml_tags) return;
    throw Error(fmt::format("more than the limit of {} values, tiles aside", content::most_xml_tags), line_);
  }

  std::string_view text_;
  std::vector<Open> open_;
  XmlElement root_;
  int line_ = 1;
  int depth_ = 0;
  size_t parts_ = 0;
};

}  // namespace

XmlElement tmj_as_tmx(std::string_view bytes) {
  const std::string text = content::decode_text(bytes);
  require(!trimmed(text).empty(), "the file is empty");
  return Builder().build(text);
}

}  // namespace clew::maze_files
