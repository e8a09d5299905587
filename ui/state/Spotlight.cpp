#include "ui/state/Spotlight.h"

#include "ui/state/Wording.h"

namespace swordsim {

void Spotlight::aim(std::optional<Target> target) {
    if (std::exchange(target_, target) != target)
        emit moved();
}

void Spotlight::setInspectors(std::shared_ptr<const ShownInspectors> inspectors) {
    shown_ = std::move(inspectors);
    target_.reset();
    emit moved();
}

void Spotlight::setLasting(const InspectorName& inspector, bool isLasting) {
    if (isLasting)
        lasting_.insert(inspector);
    else
        lasting_.erase(inspector);
    emit moved();
}

std::vector<Spotlight::Outline> Spotlight::outlines(const View& view) const {
    std::vector<Outline> found;
    if (!view.state || !shown_ || shown_->design() != view.design)
        return found;
    const auto rectangle = [](const Area& area) { return QRectF(area.x, area.y, area.width, area.height); };
    const Inspection inspection = shown_->inspectors().readOutlines(view.state->state());
    for (int index = 0; index < std::ssize(inspection.values); ++index) {
        const Manifest::Value& value = shown_->values()[index];
        if (const std::optional<Area>& area = inspection.values[index].outline)
            found.push_back({{Target::values, index},
                             rectangle(*area),
                             designText(value.label),
                             {},
                             isLasting({false, value.name})});
    }
    for (int index = 0; index < std::ssize(inspection.tables); ++index) {
        const Manifest::Table& table = shown_->tables()[index];
        const QString label = designText(table.label);
        const bool lasts = isLasting({true, table.name});
        for (int row = 0; row < std::ssize(inspection.tables[index]); ++row) {
            const QString slot = QString::number(table.first + row);
            if (const std::optional<Area>& area = inspection.tables[index][row].outline)
                found.push_back({{index, row}, rectangle(*area), label + " [" + slot + "]", slot, lasts});
        }
    }
    return found;
}

} // namespace swordsim
