#pragma once

#include <QFrame>

#include <optional>

class QLabel;
class QProgressBar;
class QToolButton;

namespace swordsim {

/// Floats over the foot of its parent, so that the waveforms never move for it: an error, or a long replay.
class WorkStrip : public QFrame {
    Q_OBJECT

public:
    explicit WorkStrip(QWidget* parent);

    /// It stays until it is dismissed, or for ten seconds.
    void showError(const QString& message);
    void showProgress(std::optional<double> progress);

signals:
    void cancelled();

private:
    void refresh();

    QLabel* label_;
    QProgressBar* bar_;
    QToolButton* button_;
    QTimer* errorTimer_;
    QString error_;
    std::optional<double> progress_;
};

} // namespace swordsim
