import { Component, type ReactNode } from "react";
import { Failed } from "./states.js";

interface Props {
  children: ReactNode;
  /** Shown in place of the offer to reload. */
  fallback?: ReactNode;
}

export class ErrorBoundary extends Component<Props, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return this.props.fallback ?? <Failed error={this.state.error} retry={() => location.reload()} />;
  }
}
