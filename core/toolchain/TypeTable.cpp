#include "core/toolchain/TypeTable.h"

namespace swordsim {
namespace {

/// A constant is named like 32'sh1f.
std::uint64_t valueOf(const SyntaxNode& constant) {
    return constant.name().section('h', 1).toULongLong(nullptr, 16);
}

TypePtr withEnumNames(Type type, const SyntaxNode& enumeration) {
    const int unused = 64 - std::min(type.width, 64);
    for (const SyntaxNode& item : enumeration.children)
        if (item.tag == "enumitem" && !item.children.empty()) {
            const auto value = static_cast<std::int64_t>(valueOf(item.children.front()));
            type.enumNames.emplace(type.isSigned ? value << unused >> unused : value, item.name().toStdString());
        }
    return std::make_shared<Type>(std::move(type));
}

} // namespace

TypeTable::TypeTable(const SyntaxNode& netlist) {
    netlist.forEach([&](const SyntaxNode& node) {
        if (!node.tag.endsWith("dtype"))
            return;
        byId_.insert(node["id"], &node);
        if (node.tag == "enumdtype")
            enums_.push_back(&node);
        if (node.tag == "refdtype" || node.tag == "enumdtype")
            namesByLine_.emplace(std::pair(node.where.file, node.where.line), &node);
    });
}

TypePtr TypeTable::resolve(const QString& id, const SyntaxNode& declaration) const {
    const SyntaxNode* node = byId_.value(id);
    if (!node)
        return nullptr;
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
    static const QStringList ofBits{"logic", "bit", "byte", "shortint", "int", "integer", "longint", "time"};
    if (!ofBits.contains(node.name()))
        return nullptr;
    Type type{.isSigned = node["signed"] == "true", .left = node["left"].toInt(), .right = node["right"].toInt()};
    type.width = type.count();
    const SyntaxNode* enumeration = enumDeclaredAt(declaration, node["id"]);
    return enumeration ? withEnumNames(type, *enumeration) : std::make_shared<Type>(type);
}

// The XML gives an enum variable only the enum's base type. The name that stands before it on its line tells the rest.
const SyntaxNode* TypeTable::enumDeclaredAt(const SyntaxNode& declaration, const QString& baseId) const {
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
        return above ? it->where.line : it->name().contains("::") ? 0 : -1;
    };
    const SyntaxNode* best = nullptr;
    for (const SyntaxNode* it : enums_)
        if (it->name().section("::", -1).section('.', -1) == named->name() && (*it)["sub_dtype_id"] == baseId &&
            (!best || likelihood(it) > likelihood(best)))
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
    // Only the JSON knows unpacked structs: the versions that write XML pack them all.
    if (!node["type"].isEmpty() && node["packed"].isEmpty())
        return nullptr;
    Type type{.kind = Type::Kind::Struct, .width = 0};
    for (auto member = node.children.rbegin(); member != node.children.rend(); ++member) {
        const TypePtr field = resolve((*member)["sub_dtype_id"], *member);
        if (!field)
            return nullptr;
        const int lsb = node.tag == "uniondtype" ? 0 : type.width;
        type.fields.insert(type.fields.begin(), {member->name().toStdString(), lsb, field});
        type.width = std::max(type.width, lsb + field->width);
    }
    type.left = type.width - 1;
    return std::make_shared<Type>(std::move(type));
}

} // namespace swordsim
