export { TrayPass as Trays } from '../../../table/throws/TrayPass';
