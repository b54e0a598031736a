export function topView(): void {}
export function resetView(): void {}
