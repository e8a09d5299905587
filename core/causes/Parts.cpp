#include "core/causes/Parts.h"

namespace swordsim::causes {
namespace {

TypePtr packedTypeOf(TypePtr type) {
    while (type->kind == Type::Kind::UnpackedArray)
        type = type->element;
    return type;
}

std::string indexText(const Type& type, int position) {
    return std::to_string(type.declaredIndex(position));
}

std::string bitRange(const Type& type, int lsb, int width) {
    const std::string low = indexText(type, lsb);
    return width == 1 ? "[" + low + "]" : "[" + indexText(type, lsb + width - 1) + ":" + low + "]";
}

/// The field, element or bits of `whole` that hold `wanted`, if there are such.
std::optional<NamedPart> narrowed(const NamedPart& whole, const Part& wanted) {
    const Type& type = *whole.type;
    const int lsb = wanted.lsb - whole.part.lsb;
    const auto inner = [&](const std::string& suffix, const TypePtr& innerType, int innerLsb) {
        const Part part{wanted.variable, wanted.element, whole.part.lsb + innerLsb, innerType->width};
        return part.covers(wanted) ? std::optional(NamedPart{whole.name + suffix, innerType, part}) : std::nullopt;
    };
    if (whole.part == wanted)
        return std::nullopt;
    for (const Type::Field& field : type.fields)
        if (auto found = inner("." + field.name, field.type, field.lsb))
            return found;
    if (type.isArray()) {
        const int position = lsb / type.element->width;
        return inner("[" + indexText(type, position) + "]", type.element, position * type.element->width);
    }
    if (type.kind != Type::Kind::Bits || !type.enumNames.empty())
        return std::nullopt;
    return inner(bitRange(type, lsb, wanted.width), Type::bits(wanted.width), lsb);
}

} // namespace

bool Part::overlaps(const Part& other) const {
    const bool isSameWord = variable == other.variable && element == other.element;
    return isSameWord && lsb < other.lsb + other.width && other.lsb < lsb + width;
}

bool Part::covers(const Part& other) const {
    return overlaps(other) && common(other) == other;
}

Part Part::common(const Part& other) const {
    const int from = std::max(lsb, other.lsb);
    const int to = std::min(lsb + width, other.lsb + other.width);
    return {variable, element, from, to - from};
}

PartNames::PartNames(const Design& design)
    : design_(design), signals_(design.circuit().variables.size(), -1), variables_(design.catalog().all().size()) {
    const circuit::Circuit& circuit = design.circuit();
    for (int variable = 0; variable < std::ssize(signals_); ++variable) {
        const circuit::Variable& declared = circuit.variables[variable];
        const std::optional<int> signal = design.catalog().find(declared.path);
        if (!signal || declared.kind == circuit::Variable::Kind::Temporary)
            continue;
        signals_[variable] = *signal;
        variables_[*signal] = variable;
    }
    signals_[circuit.inputPins] = Catalog::InputPins;
    variables_[Catalog::InputPins] = circuit.inputPins;
    variables_[Catalog::OutputPins] = circuit.outputPins;
}

NamedPart PartNames::nameOf(const Part& part) const {
    const Signal& signal = design_.catalog()[signals_[part.variable]];
    NamedPart named{signal.path, signal.type, {part.variable, part.element}};
    std::int64_t elements = design_.circuit().variables[part.variable].count;
    while (named.type->kind == Type::Kind::UnpackedArray) {
        elements /= named.type->count();
        const std::int64_t position = part.element / elements % named.type->count();
        named.name += "[" + std::to_string(named.type->low() + position) + "]";
        named.type = named.type->element;
    }
    named.part.width = named.type->width;
    while (std::optional<NamedPart> inner = narrowed(named, part))
        named = *inner;
    return named;
}

Part PartNames::partOf(const Place& place) const {
    const std::size_t elementBytes = packedTypeOf(design_.catalog()[place.signal].type)->bytes();
    return {variables_[place.signal], static_cast<std::int64_t>(place.byte / elementBytes), place.lsb,
            place.type->width};
}

Value PartNames::read(const StateView& state, int variable, std::int64_t element) const {
    Place place = design_.catalog().place(signals_[variable]);
    place.type = packedTypeOf(place.type);
    place.byte = element * place.type->bytes();
    const std::span<const std::byte> bytes = state.bytesOf(place);
    Value value;
    mpz_import(value.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
    return circuit::bitsOf(value, 0, place.type->width);
}

std::vector<std::string> narrowSourcesOf(const std::string& name, const Type& type) {
    constexpr int widest = 64;
    if (type.width <= widest)
        return {name};
    std::vector<std::string> sources;
    const auto add = [&](const std::string& suffix, const Type& inner) {
        std::ranges::move(narrowSourcesOf(name + suffix, inner), std::back_inserter(sources));
    };
    for (const Type::Field& field : type.fields)
        add("." + field.name, *field.type);
    for (int position = 0; type.isArray() && position < type.count(); ++position)
        add("[" + indexText(type, position) + "]", *type.element);
    for (int lsb = 0; type.kind == Type::Kind::Bits && lsb < type.width; lsb += widest)
        sources.push_back(name + bitRange(type, lsb, std::min(widest, type.width - lsb)));
    return sources;
}

} // namespace swordsim::causes
