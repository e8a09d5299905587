#include "core/model/Signal.h"

#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim {

Place Place::element(std::int64_t index) const {
    if (index < type->low() || index >= type->low() + type->count())
        throw Error(translated("index %1 is outside [%2:%3]", index, type->left, type->right));
    if (type->kind == Type::Kind::UnpackedArray)
        return {signal, byte + (index - type->low()) * type->element->bytes(), 0, type->element};
    const TypePtr part = type->isArray() ? type->element : Type::bits(1);
    return {signal, byte, lsb + static_cast<int>(std::abs(index - type->right)) * part->width, part};
}

Place Place::field(std::string_view name) const {
    const auto found = std::ranges::find(type->fields, name, &Type::Field::name);
    if (found == type->fields.end())
        throw Error(translated("there is no field '%1'", name));
    return {signal, byte, lsb + found->lsb, found->type};
}

Place Place::range(std::int64_t low, std::int64_t high) const {
    const Place first = element(low);
    const Place last = element(high);
    if (!isMemory()) {
        const int width = static_cast<int>(high - low + 1) * first.type->width;
        return {signal, byte, std::min(first.lsb, last.lsb), Type::bits(width)};
    }
    auto smaller = std::make_shared<Type>(*type);
    smaller->left = static_cast<int>(low);
    smaller->right = static_cast<int>(high);
    return {signal, first.byte, 0, smaller};
}

std::vector<Place> Place::words() const {
    if (!isMemory())
        return {*this};
    std::vector<Place> all;
    for (int index = 0; index < type->count(); ++index)
        for (Place& word : element(type->low() + index).words())
            all.push_back(std::move(word));
    return all;
}

Catalog::Catalog(const std::vector<Signal>& ofDesign, std::vector<ModuleInstance> instances)
    : signals_{{"@inputs", Signal::Kind::Register, Type::bits(64)},
               {"@outputs", Signal::Kind::Register, Type::bits(64)}},
      instances_(std::move(instances)) {
    for (const Signal& signal : ofDesign) {
        byPath_.emplace(signal.path, static_cast<int>(signals_.size()));
        signals_.push_back(signal);
    }
}

std::optional<int> Catalog::find(std::string_view path) const {
    const auto found = byPath_.find(path);
    return found == byPath_.end() ? std::nullopt : std::optional(found->second);
}

bool Catalog::isScope(std::string_view path) const {
    const std::string prefix = std::string(path) + ".";
    const auto next = byPath_.lower_bound(prefix);
    return next != byPath_.end() && next->first.starts_with(prefix);
}

Place Catalog::place(int index) const {
    return {find(signals_[index].aliasOf).value_or(index), 0, 0, signals_[index].type};
}

std::string Catalog::nameOfWord(const Place& word) const {
    std::string name = signals_[word.signal].path;
    std::size_t offset = word.byte;
    for (TypePtr type = signals_[word.signal].type; type->kind == Type::Kind::UnpackedArray; type = type->element) {
        const std::size_t step = type->element->bytes();
        name += "[" + std::to_string(type->low() + static_cast<int>(offset / step)) + "]";
        offset %= step;
    }
    return name;
}

} // namespace swordsim
