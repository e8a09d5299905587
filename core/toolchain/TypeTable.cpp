#include "core/toolchain/TypeTable.h"

#include "core/base/VerilogNumber.h"

namespace swordsim {
namespace {

/// A constant is named like 32'sh1f.
std::uint64_t valueOf(const SyntaxNode& constant) {
    const std::optional<VerilogNumber> number = VerilogNumber::parse(constant.name());
    return number ? number->value().value_or(0) : 0;
}

TypePtr withEnumNames(Type type, const SyntaxNode& enumeration) {
    const int unused = 64 - std::min(type.width, 64);
    for (const SyntaxNode& item : enumeration.children)
        if (item.tag == "enumitem" && !item.children.empty()) {
            const auto value = static_cast<std::int64_t>(valueOf(item.children.front()));
            type.enumNames.emplace(type.isSigned ? value << unused >> unused : value, item.name());
        }
    return std::make_shared<Type>(std::move(type));
}

} // namespace

TypeTable::TypeTable(const SyntaxNode& netlist) {
    netlist.forEach([&](const SyntaxNode& node) {
        if (!node.tag.ends_with("dtype"))
            return;
        byId_.emplace(node["id"], &node);
        if (node.tag == "enumdtype")
            enums_.push_back(&node);
        if (node.tag == "refdtype" || node.tag == "enumdtype")
            namesByLine_.emplace(std::pair(node.where.file, node.where.line), &node);
    });
}

TypePtr TypeTable::shapeOf(const SyntaxNode& expression) const {
    const auto [entry, isNew] = shapes_.emplace(expression["dtype_id"], nullptr);
    if (isNew)
        entry->second = resolve(entry->first, {});
    return entry->second;
}

std::string TypeTable::nameOf(const SyntaxNode& variable) const {
    auto found = byId_.find(variable["dtype_id"]);
    while (found != byId_.end() && found->second->isAmong({"refdtype", "unpackarraydtype"}))
        found = byId_.find((*found->second)["sub_dtype_id"]);
    if (found == byId_.end())
        return {};
    const SyntaxNode& type = *found->second;
    return type.tag == "basicdtype" ? type.name() : type.tag.substr(0, type.tag.find("dtype"));
}

TypePtr TypeTable::resolve(const std::string& id, const SyntaxNode& declaration) const {
    if (!byId_.contains(id))
        return nullptr;
    const SyntaxNode* node = byId_.at(id);
    if (node->tag == "basicdtype")
        return basic(*node, declaration);
    if (node->tag == "packarraydtype" || node->tag == "unpackarraydtype")
        return array(*node, declaration);
    if (node->tag == "structdtype" || node->tag == "uniondtype")
        return structure(*node);
    if (node->tag != "enumdtype" && node->tag != "refdtype" && node->tag != "constdtype")
        return nullptr;
    const TypePtr base = resolve((*node)["sub_dtype_id"], declaration);
    return base && node->tag == "enumdtype" ? withEnumNames(*base, *node) : base;
}

TypePtr TypeTable::basic(const SyntaxNode& node, const SyntaxNode& declaration) const {
    static const QStringList ofBits{"logic",   "bit",     "byte", "shortint", "int",
                                    "integer", "longint", "time", "IData",    "QData"};
    if (!ofBits.contains(node.name().c_str()))
        return nullptr;
    Type type{.isSigned = node["signed"] == "true",
              .left = std::atoi(node["left"].c_str()),
              .right = std::atoi(node["right"].c_str())};
    type.width = type.count();
    const SyntaxNode* enumeration = enumDeclaredAt(declaration, node["id"]);
    return enumeration ? withEnumNames(type, *enumeration) : std::make_shared<Type>(type);
}

// The XML gives an enum variable only the enum's base type. The name that stands before it on its line tells the rest.
const SyntaxNode* TypeTable::enumDeclaredAt(const SyntaxNode& declaration, const std::string& baseId) const {
    const SyntaxNode* named = nullptr;
    for (auto [it, end] = namesByLine_.equal_range({declaration.where.file, declaration.where.line}); it != end; ++it)
        if (it->second->column < declaration.column && (!named || it->second->column > named->column))
            named = it->second;
    if (!named || (*named)["sub_dtype_id"] != baseId)
        return nullptr;
    if (named->tag == "enumdtype")
        return named;

    // Of several enums of that name, the last one above it in its own file is meant, or else the one in a package.
    const auto likelihood = [&](const SyntaxNode* it) {
        const bool above = it->where.file == declaration.where.file && it->where.line <= declaration.where.line;
        const bool isInPackage = QString(it->name().c_str()).contains("::");
        return std::pair(above ? it->where.line : 0, !above && isInPackage);
    };
    const SyntaxNode* best = nullptr;
    for (const SyntaxNode* it : enums_)
        if (QString(it->name().c_str()).section("::", -1).section('.', -1) == named->name().c_str() &&
            (*it)["sub_dtype_id"] == baseId && (!best || likelihood(it) > likelihood(best)))
            best = it;
    return best;
}

TypePtr TypeTable::array(const SyntaxNode& node, const SyntaxNode& declaration) const {
    const bool packed = node.tag == "packarraydtype";
    Type type{.kind = packed ? Type::Kind::PackedArray : Type::Kind::UnpackedArray,
              .element = resolve(node["sub_dtype_id"], declaration)};
    if (!type.element || node.children.empty() || node.children.back().children.size() != 2)
        return nullptr;
    const std::vector<SyntaxNode>& bounds = node.children.back().children;
    type.left = static_cast<int>(valueOf(bounds[0]));
    type.right = static_cast<int>(valueOf(bounds[1]));
    type.width = packed ? type.count() * type.element->width : 0;
    return std::make_shared<Type>(std::move(type));
}

TypePtr TypeTable::structure(const SyntaxNode& node) const {
    // An unpacked struct is the same hardware as a packed one.
    Type type{.kind = Type::Kind::Struct, .width = 0};
    for (auto member = node.children.rbegin(); member != node.children.rend(); ++member) {
        const TypePtr field = resolve((*member)["sub_dtype_id"], *member);
        if (!field || field->width == 0)
            return nullptr;
        const int lsb = node.tag == "uniondtype" ? 0 : type.width;
        type.fields.insert(type.fields.begin(), {member->name(), lsb, field});
        type.width = std::max(type.width, lsb + field->width);
    }
    type.left = type.width - 1;
    return std::make_shared<Type>(std::move(type));
}

} // namespace swordsim
