#pragma once

#include "core/design/ShownInspectors.h"
#include "core/engine/View.h"

#include <QObject>
#include <QRectF>

#include <set>

namespace swordsim {

/// What the inspectors share with the monitor: the outlines, and the object that the user points at in either.
class Spotlight : public QObject {
    Q_OBJECT

public:
    struct Target {
        static constexpr int values = -1;

        int table = values; ///< Among the tables that are shown.
        int row = 0;        ///< From 0, whatever the first slot's number is.

        bool operator==(const Target&) const = default;
    };
    struct Outline {
        Target target;
        QRectF pixels;
        QString name;
        QString slot; ///< The slot's number. A value has none.
        bool isAlwaysShown = false;
    };

    using QObject::QObject;

    const std::optional<Target>& target() const { return target_; }
    void aim(std::optional<Target> target);

    void setInspectors(std::shared_ptr<const ShownInspectors> inspectors);
    /// Those of the values, and of the rows that are active.
    std::vector<Outline> outlines(const View& view) const;

    /// Keeps an inspector's outlines on the monitor also while the user points elsewhere.
    void setLasting(const InspectorName& inspector, bool isLasting);
    bool isLasting(const InspectorName& inspector) const { return lasting_.contains(inspector); }
    bool hasLastingOutlines() const { return !lasting_.empty(); }
    void forgetLasting() { lasting_.clear(); }

signals:
    /// The target or the outlines have changed.
    void moved();

private:
    std::optional<Target> target_;
    std::shared_ptr<const ShownInspectors> shown_;
    std::set<InspectorName> lasting_;
};

} // namespace swordsim
