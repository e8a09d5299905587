#include "ui/panes/board/CloseUp.h"

#include "ui/panes/board/Parts.h"

namespace swordsim {
namespace {

constexpr double closeUpGap = 12;

/// A part of the close-up. If it has several cells, they can be folded into rows.
struct CloseUpPart {
    PartSpec spec;
    NamedCells cells;

    void fold(double widest) {
        int rows = 1;
        const auto columns = [&] { return (cells.count + rows - 1) / rows; };
        while (columns() > 4 && columns() * cells.cell.width() > widest)
            rows *= 2;
        spec.area = {0, 0, columns() * cells.cell.width(), cells.heading + rows * cells.cell.height()};
    }
};

/// If the design uses only a few keys, they stand in a row. Otherwise the whole matrix is shown.
NamedCells cellsOfKeys(PartSpec& part, const BoardRoles& roles) {
    constexpr int mostKeysInRow = 8;
    if (const NamedCells cells = namedControls(roles, part); cells.count <= mostKeysInRow)
        return cells;
    part.look["layout"] = "large";
    const bool hasRoles =
        std::ranges::any_of(part.controls(), [&](const std::string& key) { return !roles.role(key).isEmpty(); });
    const QSizeF key = hasRoles ? QSizeF(namedControls(roles, part).cell.width(), 50) : QSizeF(40, 36);
    return {1,
            {22 + key.width() * static_cast<double>(part.bus("columns").size()),
             16 + key.height() * static_cast<double>(part.bus("rows").size())}};
}

/// Gives the part its layout for the close-up. It has no cells if it is left out.
NamedCells cellsOf(PartSpec& part, const BoardRoles& roles) {
    using enum PartSpec::Kind;
    if (!part.isBound())
        return {};
    if (look(part, "layout") == "rgb") {
        const std::size_t leds = part.bus("lamps").size() / 3;
        return {1, {34.0 * static_cast<double>(leds) + tagWidth(roles.role(part.name)), 34}};
    }
    part.look["layout"] = "named";
    switch (part.kind) {
    case Switches:
    case Buttons:
        return namedControls(roles, part);
    case KeyMatrix:
        return cellsOfKeys(part, roles);
    case Leds:
    case SerialLeds:
        return namedLeds(roles, part);
    case SerialDigits:
    case ScannedDigits: {
        part.look["layout"] = "large";
        const double digits = part.kind == SerialDigits ? part.count : static_cast<double>(part.bus("anodes").size());
        return {1, {42 * digits, 80}};
    }
    case Buzzer:
        return {1, part.buses.contains("enable") ? QSizeF(76, 30) : QSizeF(61, 80)};
    default:
        return {};
    }
}

/// Displays come first and controls last, as on the boards.
int heightOnBoard(const CloseUpPart& part) {
    using enum PartSpec::Kind;
    constexpr std::array order{SerialDigits, ScannedDigits, Buzzer, Leds, SerialLeds, Switches, Buttons, KeyMatrix};
    return static_cast<int>(std::ranges::find(order, part.spec.kind) - order.begin());
}

/// Puts the parts in centred rows of at most this width, and gives the size that they take.
QSizeF arrangeInRows(std::span<CloseUpPart> parts, double width) {
    QSizeF size(0, closeUpGap);
    std::vector<double> widthOfRow(parts.size());
    for (CloseUpPart& part : parts)
        part.fold(width - 2 * closeUpGap);
    for (std::size_t first = 0; first < parts.size();) {
        double x = closeUpGap;
        double height = 0;
        std::size_t end = first;
        for (; end < parts.size() && (end == first || x + parts[end].spec.area.width + closeUpGap <= width); ++end) {
            Area& area = parts[end].spec.area;
            area.x = x;
            x += area.width + closeUpGap;
            height = std::max(height, area.height);
        }
        for (; first < end; ++first) {
            Area& area = parts[first].spec.area;
            area.y = size.height() + (height - area.height) / 2;
            widthOfRow[first] = x;
        }
        size = {std::max(size.width(), x), size.height() + height + 0.75 * closeUpGap};
    }
    for (std::size_t index = 0; index < parts.size(); ++index)
        parts[index].spec.area.x += (size.width() - widthOfRow[index]) / 2;
    return size;
}

struct CloseUpPlan {
    double width = 0;
    bool hasLastAside = false; ///< The last part, such as a tall key matrix, stands to the right of all the rows.
    double scale = 0;
    double area = 0;
};

QSizeF arrange(std::span<CloseUpPart> parts, const CloseUpPlan& plan) {
    if (!plan.hasLastAside)
        return arrangeInRows(parts, plan.width);
    const QSizeF rows = arrangeInRows(parts.first(parts.size() - 1), plan.width);
    const QSizeF aside = arrangeInRows(parts.last(1), plan.width);
    const double height = std::max(rows.height(), aside.height());
    for (CloseUpPart& part : parts)
        part.spec.area.y += (height - (&part == &parts.back() ? aside : rows).height()) / 2;
    parts.back().spec.area.x += rows.width() - closeUpGap;
    return {rows.width() - closeUpGap + aside.width(), height};
}

CloseUpPlan bestPlan(std::span<CloseUpPart> parts, QSizeF room) {
    std::vector<CloseUpPlan> plans;
    const bool hasMatrix = parts.size() > 1 && parts.back().spec.kind == PartSpec::Kind::KeyMatrix;
    for (const bool hasLastAside : {false, hasMatrix})
        for (int width = 2000; width >= 100; width -= 20) {
            CloseUpPlan& plan = plans.emplace_back(CloseUpPlan{static_cast<double>(width), hasLastAside});
            const QSizeF size = arrange(parts, plan);
            plan.scale = std::min(room.width() / size.width(), room.height() / size.height());
            plan.area = size.width() * size.height();
        }
    // Among the plans whose scale is nearly the largest, the one with the least area has the most even rows.
    const double largest = std::ranges::max(plans, {}, &CloseUpPlan::scale).scale;
    return std::ranges::min(plans, {},
                            [&](const CloseUpPlan& plan) { return std::pair(plan.scale < 0.98 * largest, plan.area); });
}

bool hasAnyOf(const PartSpec& part, const std::vector<std::string>& names) {
    const std::vector<std::string> controls = part.controls();
    return std::ranges::count(names, part.name) > 0 || std::ranges::find_first_of(controls, names) != controls.end();
}

/// The tag of a fault says what is wrong, which a later step of a lesson may want to ask.
void omitOtherFaults(PartSpec& part, const BoardRoles& roles, const std::vector<std::string>& essential) {
    for (const std::string& name : part.controls())
        if (roles.fault(name) && std::ranges::count(essential, name) == 0)
            part.look["omitted"] += name + ' ';
}

} // namespace

BoardSpec closeUpOf(const Design& design, QSizeF room, const std::vector<std::string>& essential) {
    const BoardRoles roles(design);
    BoardSpec board = design.board();
    std::vector<CloseUpPart> parts;
    for (PartSpec part : board.parts) {
        if (!essential.empty())
            omitOtherFaults(part, roles, essential);
        if (const NamedCells cells = cellsOf(part, roles); cells.count > 0)
            parts.push_back({std::move(part), cells});
    }
    if (parts.empty())
        return board;
    std::ranges::stable_sort(parts, {}, heightOnBoard);
    const auto isEssential = [&](const CloseUpPart& part) { return hasAnyOf(part.spec, essential); };
    if (std::ranges::any_of(parts, isEssential) && bestPlan(parts, room).scale < 1)
        std::erase_if(parts, std::not_fn(isEssential));
    const QSizeF size = arrange(parts, bestPlan(parts, room));

    PartSpec backing =
        *std::ranges::find(board.parts, QString("board"), [](const PartSpec& it) { return look(it, "shape"); });
    backing.area = {1, 1, size.width() - 3, size.height() - 4};
    backing.look["shape"] = "plate";
    board.area = {0, 0, size.width(), size.height()};
    board.parts = {std::move(backing)};
    for (CloseUpPart& part : parts)
        board.parts.push_back(std::move(part.spec));
    return board;
}

} // namespace swordsim
