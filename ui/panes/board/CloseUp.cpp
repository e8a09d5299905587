#include "ui/panes/board/CloseUp.h"

#include "ui/panes/board/Parts.h"

namespace swordsim {
namespace {

constexpr double closeUpGap = 12;

/// A few items get room for long roles. Many must be narrower to fit.
double rowWidth(std::size_t count, double widest, double narrowest) {
    constexpr double usualWidth = 420;
    const auto items = static_cast<double>(count);
    return items * std::clamp(usualWidth / std::max(items, 1.0), narrowest, widest);
}

/// Leaves only what is used of a part, and gives it its size. The width is 0 if nothing is left.
PartSpec trimmed(PartSpec part, const BoardRoles& roles) {
    using enum PartSpec::Kind;
    constexpr std::ptrdiff_t mostKeysInRow = 8;
    const auto usedControls =
        std::ranges::count_if(part.controls(), [&](const std::string& it) { return roles.uses(it); });
    Area& area = part.area;
    if (part.kind == Switches || part.kind == Buttons) {
        std::erase_if(part.buses.begin()->second, [&](const Pin& pin) { return !roles.uses(pin.name); });
        if (part.kind == Switches)
            area = {0, 0, rowWidth(usedControls, 56, 33), 104};
        else if (look(part, "layout") != "cross" || usedControls < 5)
            area = {0, 0, rowWidth(usedControls, 72, 52), 68};
        if (usedControls < 5)
            part.look.erase("layout");
    } else if (part.kind == KeyMatrix) {
        if (usedControls <= mostKeysInRow) {
            part.look["layout"] = "row";
            area = {0, 0, rowWidth(usedControls, 72, 52), 68};
        }
    } else if (part.kind == Buzzer) {
        area.width = part.isBound() ? area.width : 0;
    } else if (part.kind == Vga || part.kind == Ps2 || part.kind == Uart || part.kind == Decoration ||
               !roles.uses(part.name)) {
        area.width = 0;
    } else if (part.kind == SerialDigits) {
        area.width = 56.0 * part.count;
    } else if (part.kind == ScannedDigits) {
        area = {0, 0, 48.0 * static_cast<double>(part.bus("anodes").size()), 88};
    } else if (look(part, "layout") != "rgb") {
        part.look["layout"] = "named";
        const bool serial = part.kind == SerialLeds;
        area = {0, 0, rowWidth(connectedLamps(part).size(), 64, serial ? 30 : 40), serial ? 60.0 : 78.0};
    }
    return part;
}

/// Displays come first and controls last, as on the boards.
int heightOnBoard(const PartSpec& part) {
    using enum PartSpec::Kind;
    constexpr std::array order{SerialDigits, ScannedDigits, Buzzer, SerialLeds, Leds, Switches, Buttons, KeyMatrix};
    return static_cast<int>(std::ranges::find(order, part.kind) - order.begin());
}

/// Puts the parts in centred rows of at most this width, and gives the size that they take.
QSizeF arrange(std::vector<PartSpec>& parts, double width) {
    QSizeF size(0, closeUpGap);
    std::vector<double> widthOfRow(parts.size());
    for (std::size_t first = 0; first < parts.size();) {
        double x = closeUpGap;
        double height = 0;
        std::size_t end = first;
        for (; end < parts.size() && (end == first || x + parts[end].area.width + closeUpGap <= width); ++end) {
            parts[end].area.x = x;
            x += parts[end].area.width + closeUpGap;
            height = std::max(height, parts[end].area.height);
        }
        for (; first < end; ++first) {
            parts[first].area.y = size.height() + (height - parts[first].area.height) / 2;
            widthOfRow[first] = x;
        }
        size = {std::max(size.width(), x), size.height() + height + closeUpGap / 2};
    }
    for (std::size_t index = 0; index < parts.size(); ++index)
        parts[index].area.x += (size.width() - widthOfRow[index]) / 2;
    return size + QSizeF(0, closeUpGap / 2);
}

} // namespace

BoardSpec closeUpOf(const Design& design, QSizeF room) {
    const BoardRoles roles(design);
    BoardSpec board = design.board();
    std::vector<PartSpec> parts;
    for (const PartSpec& part : board.parts)
        if (PartSpec used = trimmed(part, roles); used.area.width > 0)
            parts.push_back(std::move(used));
    if (parts.empty())
        return board;
    std::ranges::stable_sort(parts, {}, heightOnBoard);

    double bestWidth = 0;
    double bestScale = 0;
    for (int width = 100; width <= 2000; width += 25) {
        const QSizeF size = arrange(parts, width);
        if (const double scale = std::min(room.width() / size.width(), room.height() / size.height());
            scale > bestScale) {
            bestScale = scale;
            bestWidth = width;
        }
    }
    const QSizeF size = arrange(parts, bestWidth);
    board.area = {0, 0, size.width(), size.height()};

    PartSpec backing =
        *std::ranges::find(board.parts, QString("board"), [](const PartSpec& it) { return look(it, "shape"); });
    backing.area = {1, 1, size.width() - 3, size.height() - 4};
    backing.look["shape"] = "plate";
    parts.push_back(std::move(backing));
    board.parts = std::move(parts);
    return board;
}

} // namespace swordsim
