#include "core/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/error.hpp"

namespace clew {
namespace {

using Json = nlohmann::ordered_json;

Json to_library(const Value& value) {
  switch (value.kind()) {
    case Value::Kind::null: break;
    case Value::Kind::flag: return value.as_flag();
    case Value::Kind::whole: return value.as_whole(INT64_MIN, INT64_MAX);
    case Value::Kind::number: return value.as_number(-HUGE_VAL, HUGE_VAL);
    case Value::Kind::text: return value.as_text();
    case Value::Kind::list: {
      Json list = Json::array();
      for (const Value& item : value.as_list()) list.push_back(to_library(item));
      return list;
    }
    case Value::Kind::map: {
      Json map = Json::object();
      for (const auto& [key, item] : value.as_map()) map[key] = to_library(item);
      return map;
    }
  }
  return nullptr;
}

/// Builds a Value as the parser goes, so that depth is refused before it costs anything.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(std::string_view text) : text_(text) {}

  Value take() { return std::move(root_); }

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(int64_t whole) override { return add(whole); }
  bool number_unsigned(uint64_t whole) override {
    return add(whole > INT64_MAX ? Value(static_cast<double>(whole)) : Value(whole));
  }
  bool number_float(double number, const std::string& /*text*/) override { return add(number); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }
  bool start_object(size_t /*size*/) override { return open(true); }
  bool start_array(size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& key) override {
    open_.back().map.push_back({std::move(key), {}});
    return true;
  }

  bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
    const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
    const bool one_line = text_.find('\n') == std::string_view::npos;
    const int line = one_line ? 0 : 1 + static_cast<int>(std::ranges::count(before, '\n'));
    if (position > text_.size()) throw Error("the JSON ends too early", line);
    throw Error(fmt::format("not valid JSON at column {}", before.size() - before.rfind('\n')), line);
  }

 private:
  struct Open {
    bool is_map;
    Value::Map map;
    Value::List list;
  };

  bool add(Value value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (open_.back().is_map) {
      open_.back().map.back().value = std::move(value);
    } else {
      open_.back().list.push_back(std::move(value));
    }
    return true;
  }

  bool open(bool is_map) {
    if (open_.size() >= deepest_nesting) throw too_deep();
    open_.push_back({is_map, {}, {}});
    return true;
  }

  bool close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    return add(done.is_map ? Value(std::move(done.map)) : Value(std::move(done.list)));
  }

  std::string_view text_;
  std::vector<Open> open_;
  Value root_;
};

}  // namespace

Error too_deep(int line) { return Error(fmt::format("nested more than {} levels deep", deepest_nesting), line); }

std::string to_json(const Value& value) {
  return to_library(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Value parse_json(std::string_view text) {
  Builder builder(text);
  Json::sax_parse(text.begin(), text.end(), &builder);
  return builder.take();
}

}  // namespace clew
