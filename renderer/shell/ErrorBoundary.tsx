import { Component, type ReactNode } from 'react';

/** Takes away a screen that could not be drawn, and no more of the page than that. */
export class ErrorBoundary extends Component<{ children: ReactNode; onError(error: Error): void }, { broken: boolean }> {
  state = { broken: false };

  static getDerivedStateFromError() {
    return { broken: true };
  }

  componentDidCatch(error: Error) {
    this.props.onError(error);
  }

  render() {
    return this.state.broken ? null : this.props.children;
  }
}
