#pragma once

#include "core/design/Manifest.h"

#include <QDialog>

class QLineEdit;

namespace swordsim {

/// Lets the user write the four expressions of an outline, while the monitor goes on.
class OutlineDialog : public QDialog {
    Q_OBJECT

public:
    /// `names` are those that the expressions may use beside the signals. `apply` throws Error for a wrong outline.
    OutlineDialog(const QString& label, const Manifest::Outline& outline, const QStringList& names,
                  std::function<void(const Manifest::Outline&)> apply, QWidget* parent);

private:
    Manifest::Outline outline() const;

    std::array<QLineEdit*, 4> fields_{};
};

} // namespace swordsim
