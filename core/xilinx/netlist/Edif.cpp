#include "core/xilinx/netlist/Edif.h"

#include "core/base/Translated.h"
#include "core/files/Text.h"
#include "core/xilinx/Wrapper.h"
#include "core/xilinx/netlist/EdifList.h"

#include <QRegularExpression>

#include <deque>
#include <numeric>

namespace swordsim::netlist {
namespace {

QString fromEdif(std::string_view text) {
    return QString::fromLatin1(text.data(), qsizetype(text.size()));
}

/// EDIF's identifiers match in any letter case, but Yosys writes some that differ only in that.
template <typename Value>
class EdifTable {
public:
    void add(const QString& identifier, const Value& value) {
        exact_[identifier] = value;
        folded_[identifier.toLower()] = value;
    }

    std::optional<Value> find(const QString& identifier) const {
        if (exact_.contains(identifier))
            return exact_[identifier];
        const QString folded = identifier.toLower();
        return folded_.contains(folded) ? std::optional(folded_[folded]) : std::nullopt;
    }

private:
    QHash<QString, Value> exact_;
    QHash<QString, Value> folded_;
};

/// A property as a Verilog literal. Empty for text that no primitive would take.
std::string literalOf(const QString& name, const EdifList& value) {
    static const QRegularExpression sized(R"(^\d{1,4}'(h[0-9a-fx]+|b[01x]+|d\d+)\z)");
    static const QRegularExpression bareHex(R"(^[0-9a-f]+\z)");
    static const QRegularExpression number(R"(^-?\d+(\.\d+)?\z)");
    static const QRegularExpression plainText(R"(^[\w.]+\z)");
    const QString text = value.items.empty() ? "" : fromEdif(value.items[0].text);
    const QString lower = text.toLower();
    if (value.is("boolean"))
        return lower == "true" ? "\"TRUE\"" : "\"FALSE\"";
    if (lower.contains(sized))
        return lower.toStdString();
    // ISE leaves out the size and the base of contents.
    if (value.is("string") && (name.startsWith("INIT") || name.startsWith("SRVAL")) && lower.contains(bareHex))
        return QString("%1'h%2").arg(4 * lower.size()).arg(lower).toStdString();
    if (text.contains(number))
        return text.toStdString();
    return text.contains(plainText) ? '"' + text.toStdString() + '"' : "";
}

class EdifReader {
public:
    explicit EdifReader(const std::string& file) { netlist_.file = file; }

    Netlist read(const EdifList& root) {
        for (const EdifList& library : root.items)
            if (library.is("library") || library.is("external"))
                for (const EdifList& cell : library.items)
                    if (cell.is("cell"))
                        define(cell, identifierOf(library));
        const Definition& top = definitionOf(needed(needed(root, "design"), "cellRef"), {});
        if (!top.contents)
            refuse(needed(root, "design"), translated("the design's cell has no contents"));
        const int first = addNets(top.bitCount, root);
        netlist_.ports = portsOf(top, first);
        flatten(top, first, "", 0);

        const auto renumber = [&](std::vector<Netlist::Port>& ports) {
            for (Netlist::Port& port : ports)
                for (int& net : port.nets)
                    net = rootOf(net);
        };
        renumber(netlist_.ports);
        for (Netlist::Cell& cell : netlist_.cells)
            renumber(cell.pins);
        netlist_.netCount = static_cast<int>(joinedTo_.size());
        return std::move(netlist_);
    }

private:
    static constexpr int widestPort = 1 << 16;
    static constexpr int deepestHierarchy = 64;
    static constexpr std::int64_t mostItems = 5'000'000;

    /// Where a declared port lies among the bits of its cell.
    struct Span {
        int first = 0;
        int width = 1;
    };

    struct Definition {
        std::string name;
        QString library;
        const EdifList* list = nullptr;
        const EdifList* contents = nullptr; ///< Null for a primitive.
        EdifTable<Span> spans;
        std::vector<Netlist::Port> ports; ///< With the numbers of the cell's bits as nets.
        int bitCount = 0;
    };

    struct Placed {
        const Definition* definition = nullptr;
        int firstNet = 0;
    };

    [[noreturn]] void refuse(const EdifList& list, const std::string& message) const {
        throw Error({netlist_.file, list.line}, message);
    }

    const EdifList& needed(const EdifList& list, const char* keyword) const {
        const EdifList* found = list.find(keyword);
        if (!found)
            refuse(list, translated("this '%1' has no '%2'", fromEdif(list.text), keyword));
        return *found;
    }

    const EdifList& itemOf(const EdifList& list, std::size_t index) const {
        if (index >= list.items.size())
            refuse(list, translated("this '%1' is not complete", fromEdif(list.text)));
        return list.items[index];
    }

    int numberOf(const EdifList& list, std::size_t index, int least, int most) const {
        bool isNumber = false;
        const int number = fromEdif(itemOf(list, index).text).toInt(&isNumber);
        if (!isNumber || number < least || number > most)
            refuse(list, translated("this '%1' needs a number from %2 to %3", fromEdif(list.text), least, most));
        return number;
    }

    /// What the file calls the thing that a list declares or refers to.
    QString identifierOf(const EdifList& list) const {
        const EdifList& first = itemOf(list, 0);
        return first.isList ? identifierOf(first) : fromEdif(first.text);
    }

    /// What its author called it.
    QString nameOf(const EdifList& list) const {
        const EdifList& first = itemOf(list, 0);
        if (first.is("rename"))
            return fromEdif(itemOf(first, 1).text);
        return first.isList ? nameOf(first) : fromEdif(first.text);
    }

    std::string verilogName(const QString& name, const EdifList& list) const {
        return checkedName(name, {netlist_.file, list.line}).toStdString();
    }

    void spend(std::int64_t items, const EdifList& list) {
        if ((spent_ += items) > mostItems)
            refuse(list, translated("the netlist is larger than the limit of 5 million cells, pins and connections"));
    }

    /// A bus is an array, or else a port for each bit, with the index in its name.
    void define(const EdifList& cell, const QString& library) {
        static const QRegularExpression indexed(R"(^(.*)[\[<(](\d{1,5})(:\d+)?[\]>)]\z)");
        const EdifList& view = needed(cell, "view");
        Definition& definition = definitions_.emplace_back();
        definition.name = nameOf(cell).toStdString();
        definition.library = library;
        definition.contents = view.find("contents");
        std::map<QString, std::size_t> positions;
        std::vector<std::multimap<int, int>> bitsOfPorts;
        for (const EdifList& port : needed(view, "interface").items) {
            if (!port.is("port"))
                continue;
            const EdifList& name = itemOf(port, 0);
            const Span span{definition.bitCount, name.is("array") ? numberOf(name, 1, 1, widestPort) : 1};
            spend(span.width, port);
            definition.bitCount += span.width;
            definition.spans.add(identifierOf(port), span);

            const QRegularExpressionMatch match = indexed.match(nameOf(port));
            const QString bus = match.hasMatch() ? match.captured(1) : nameOf(port);
            const auto [position, isNew] = positions.emplace(bus, definition.ports.size());
            if (isNew) {
                definition.ports.push_back({bus.toStdString(), directionOf(port)});
                bitsOfPorts.emplace_back();
            }
            for (int bit = 0; bit < span.width; ++bit)
                bitsOfPorts[position->second].emplace(match.captured(2).toInt(), span.first + bit);
        }
        for (std::size_t port = 0; port < bitsOfPorts.size(); ++port)
            for (const auto& entry : bitsOfPorts[port])
                definition.ports[port].nets.push_back(entry.second);
        definition.list = &cell;
        cells_.add(library + ' ' + identifierOf(cell), &definition);
    }

    PortDirection directionOf(const EdifList& port) const {
        const EdifList* direction = port.find("direction");
        const QString word = direction ? identifierOf(*direction).toLower() : "inout";
        if (word == "input")
            return PortDirection::Input;
        if (word == "output")
            return PortDirection::Output;
        if (word != "inout")
            refuse(port, translated("a port's direction must be INPUT, OUTPUT or INOUT"));
        return PortDirection::Inout;
    }

    const Definition& definitionOf(const EdifList& reference, const QString& ownLibrary) const {
        const EdifList* library = reference.find("libraryRef");
        const auto found = cells_.find((library ? identifierOf(*library) : ownLibrary) + ' ' + identifierOf(reference));
        if (!found)
            refuse(reference, translated("the cell '%1' is not declared", identifierOf(reference)));
        return **found;
    }

    int addNets(int count, const EdifList& list) {
        spend(count, list);
        const auto first = static_cast<int>(joinedTo_.size());
        joinedTo_.resize(first + count);
        std::iota(joinedTo_.begin() + first, joinedTo_.end(), first);
        return first;
    }

    int rootOf(int net) {
        while (joinedTo_[net] != net) {
            joinedTo_[net] = joinedTo_[joinedTo_[net]];
            net = joinedTo_[net];
        }
        return net;
    }

    std::vector<Netlist::Port> portsOf(const Definition& definition, int firstNet) const {
        std::vector<Netlist::Port> ports = definition.ports;
        for (Netlist::Port& port : ports) {
            verilogName(QString::fromStdString(port.name), *definition.list);
            for (int& net : port.nets)
                net += firstNet;
        }
        return ports;
    }

    void addPrimitive(const EdifList& instance, const Placed& placed, const std::string& path) {
        Netlist::Cell cell{path, verilogName(QString::fromStdString(placed.definition->name), instance), instance.line,
                           portsOf(*placed.definition, placed.firstNet)};
        for (const EdifList& property : instance.items) {
            if (!property.is("property"))
                continue;
            const QString name = identifierOf(property).toUpper();
            const std::string literal = literalOf(name, itemOf(property, 1));
            spend(1 + std::ssize(literal) / 32, property);
            if (!literal.empty())
                cell.properties[name.toStdString()] = literal;
            else if (name == "INIT")
                refuse(property, translated("INIT is not a number"));
        }
        netlist_.cells.push_back(std::move(cell));
    }

    int netOf(const EdifList& reference, const Placed& own, const EdifTable<Placed>& instances) const {
        std::optional<Placed> placed = own;
        if (const EdifList* instance = reference.find("instanceRef")) {
            placed = instances.find(identifierOf(*instance));
            if (!placed)
                refuse(reference, translated("there is no instance '%1'", identifierOf(*instance)));
        }
        const std::optional<Span> span = placed->definition->spans.find(identifierOf(reference));
        if (!span)
            refuse(reference,
                   translated("the cell '%1' has no port '%2'", placed->definition->name, identifierOf(reference)));
        const EdifList& port = itemOf(reference, 0);
        if (!port.is("member") && span->width > 1)
            refuse(reference,
                   translated("'%1' is an array, so a net must name one 'member' of it", identifierOf(reference)));
        // Member 0 is the highest bit.
        const int member = port.is("member") ? numberOf(port, 1, 0, span->width - 1) : 0;
        return placed->firstNet + span->first + span->width - 1 - member;
    }

    void flatten(const Definition& definition, int firstNet, const std::string& prefix, int depth) {
        EdifTable<Placed> instances;
        spend(std::ssize(definition.contents->items), *definition.contents);
        for (const EdifList& instance : definition.contents->items) {
            if (!instance.is("instance"))
                continue;
            const Definition& inner = definitionOf(needed(needed(instance, "viewRef"), "cellRef"), definition.library);
            const Placed placed{&inner, addNets(inner.bitCount, instance)};
            const std::string path = prefix + nameOf(instance).toStdString();
            spend(std::ssize(instance.items) + std::ssize(path) / 32, instance);
            instances.add(identifierOf(instance), placed);
            if (depth == deepestHierarchy)
                refuse(instance, translated("this cell holds itself, or lies deeper than the limit of 64 levels"));
            if (inner.contents)
                flatten(inner, placed.firstNet, path + '/', depth + 1);
            else
                addPrimitive(instance, placed, path);
        }
        for (const EdifList& net : definition.contents->items) {
            if (!net.is("net"))
                continue;
            const std::vector<EdifList>& references = needed(net, "joined").items;
            spend(std::ssize(references), net);
            for (const EdifList& reference : references) {
                if (!reference.is("portRef"))
                    refuse(reference, translated("a net may join only 'portRef's"));
                const int first = netOf(references.front(), {&definition, firstNet}, instances);
                const int other = rootOf(netOf(reference, {&definition, firstNet}, instances));
                joinedTo_[other] = rootOf(first);
            }
        }
    }

    Netlist netlist_;
    std::deque<Definition> definitions_;
    EdifTable<const Definition*> cells_;
    std::vector<int> joinedTo_; ///< The nets that are one form a tree.
    std::int64_t spent_ = 0;
};

} // namespace

bool isEncrypted(const QByteArray& edif) {
    const QByteArray start = edif.left(64).trimmed();
    return start.startsWith("XlxV") || start.startsWith("XILINX-XDB") || edif.contains("pragma protect") ||
           edif.contains("(protected");
}

Netlist parseEdif(const QByteArray& text, const std::string& file) {
    const QByteArray plain = asByteText(text);
    return EdifReader(file).read(parseEdifList({plain.data(), std::size_t(plain.size())}, file));
}

} // namespace swordsim::netlist
