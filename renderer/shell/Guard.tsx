import { Component, type ReactNode } from 'react';
import { request } from '../bridge';
import { Button } from '../hud/Button';
import { i18next } from '../words';
import styles from './Guard.module.css';

async function leaveAndReload(): Promise<void> {
  await request('leave', undefined);
  location.reload();
}

/** Stands in for a screen that could not be drawn. The game lives in the main process, so a reload loses nothing. */
export class Guard extends Component<{ children: ReactNode }, { broken: boolean }> {
  state = { broken: false };

  static getDerivedStateFromError() {
    return { broken: true };
  }

  render() {
    if (!this.state.broken) return this.props.children;
    return (
      <main className={styles.guard}>
        <h1>{i18next.t('shell:broken.title')}</h1>
        <p role="alert">{i18next.t('shell:broken.text')}</p>
        <div>
          <Button variant="primary" autoFocus onPress={() => location.reload()}>
            {i18next.t('shell:broken.retry')}
          </Button>
          <Button onPress={leaveAndReload}>{i18next.t('shell:toHall')}</Button>
        </div>
      </main>
    );
  }
}
