#include "core/board/BoardSpec.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim {

PinWord Bus::mask() const {
    PinWord all = 0;
    for (const Pin& pin : *this)
        all |= pin.mask();
    return all;
}

std::uint64_t Bus::active(PinWord word) const {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < size(); ++i)
        bits |= std::uint64_t{(*this)[i].active(word)} << i;
    return bits;
}

const Bus& PartSpec::bus(std::string_view role) const {
    const auto found = buses.find(role);
    if (found == buses.end())
        throw Error(translated("the part '%1' needs pins for '%2'", name, role));
    return found->second;
}

bool PartSpec::isBound() const {
    return std::ranges::any_of(buses, [](const auto& entry) {
        return std::ranges::any_of(entry.second, [](const Pin& pin) { return !pin.port.empty(); });
    });
}

std::vector<std::string> PartSpec::controls() const {
    std::vector<std::string> names;
    if (kind == Kind::Switches || kind == Kind::Buttons)
        for (const Pin& pin : bus(kind == Kind::Switches ? "levers" : "buttons"))
            names.push_back(pin.name);
    if (kind == Kind::KeyMatrix)
        for (std::size_t row = 0; row < bus("rows").size(); ++row)
            for (std::size_t column = 0; column < bus("columns").size(); ++column)
                names.push_back("X" + std::to_string(row) + "Y" + std::to_string(column));
    return names;
}

bool BoardSpec::uses(PartSpec::Kind kind) const {
    const PartSpec* found = part(kind);
    return found && found->isBound();
}

const PartSpec* BoardSpec::part(PartSpec::Kind kind) const {
    auto found = std::ranges::find_if(parts, [&](const PartSpec& part) { return part.kind == kind && part.isBound(); });
    if (found == parts.end())
        found = std::ranges::find(parts, kind, &PartSpec::kind);
    return found == parts.end() ? nullptr : &*found;
}

const PartSpec* BoardSpec::partWithControl(std::string_view control) const {
    for (const PartSpec& part : parts)
        if (std::ranges::count(part.controls(), control) != 0)
            return &part;
    return nullptr;
}

const Pin* BoardSpec::pin(std::string_view name) const {
    const std::vector<const Pin*> all = pins();
    const auto found = std::ranges::find(all, name, &Pin::name);
    return found == all.end() ? nullptr : *found;
}

const Pin* BoardSpec::pinAt(std::string_view package) const {
    const std::vector<const Pin*> all = pins();
    const auto found = std::ranges::find(all, package, &Pin::package);
    return found == all.end() ? nullptr : *found;
}

std::string BoardSpec::headerPinAt(std::string_view package) const {
    for (const auto& [name, itsPackage] : headerPins)
        if (itsPackage == package)
            return name;
    return {};
}

std::vector<const Pin*> BoardSpec::pins() const {
    std::vector<const Pin*> all;
    for (const PartSpec& part : parts)
        for (const auto& [role, bus] : part.buses)
            for (const Pin& pin : bus)
                all.push_back(&pin);
    return all;
}

} // namespace swordsim
